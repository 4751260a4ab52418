/// How the user's lambdas test the candidates of one variable.
#pragma once

#include "../../kernel/propagator.hpp"
#include "../../kinds.hpp"

namespace foregone::detail::solver {

/// One call of the run's test, on the elements `i` and `j`.
template <any_model Model>
constexpr bit_set ask(const Model& m, trial<Model::variable_count>& t, run& r,
                      const value_run& values, bit_set candidates, int i, int j) {
    r.cost += cost::call + cost::test * FOREGONE_DETAIL_BIT_COUNT(candidates);
    return Model::tests[r.rule](m.parts, t, values, candidates, i, j);
}

template <>
struct constraint<kind::lambda> : constraint_defaults {
    /// Whoever offers the candidates states the cost.
    template <any_model Model>
    static constexpr bit_set keep(const Model& m, any_row auto& s, const run& r,
                                  const value_run& values, bit_set kept) {
        return Model::tests[r.rule](m.parts, s, values, kept, 0, 0);
    }
};

template <>
struct constraint<kind::each> : constraint_defaults {
    /// An element is tested alone, and a named variable beside each element that has its value.
    static constexpr bit_set keep(const any_model auto& m, any_row auto& s, run& r,
                                  const value_run& values, bit_set kept) {
        const int v = values.variable;
        if (!contains(m.naming[v], r.rule)) return ask(m, s, r, values, kept, v, v);
        const part_shape& shape = m.shapes[r.rule];
        for (int e = shape.first_element; e != shape.end_element && kept != 0; ++e)
            if (e == v || s.has_value(e, v)) kept = ask(m, s, r, values, kept, e, e);
        return kept;
    }
};

template <>
struct constraint<kind::pairs> : constraint_defaults {
    /// The nearest element comes first, so a test may count on the pairs that lie within its own.
    template <any_row Row>
    static constexpr bit_set keep(const any_model auto& m, Row& s, run& r, const value_run& values,
                                  bit_set kept) {
        const int v = values.variable;
        const bool named = (m.naming[v][r.rule / 64] >> r.rule % 64 & 1) != 0;
        const int first = m.shapes[r.rule].first_element;
        const int end = named || Row::eager ? m.shapes[r.rule].end_element : v + 1;
        for (int j = named ? first : v; j != end && kept != 0; ++j) {
            if (j != v && !s.has_value(j, v)) continue;
            if (!named && j != v) kept = ask(m, s, r, values, kept, v, j);
            for (int i = j - 1; (named || j == v) && i >= first && kept != 0; --i)
                if (i == v || s.has_value(i, v)) kept = ask(m, s, r, values, kept, i, j);
        }
        return kept;
    }
};

/// Calls `keep` of the run's kind of rule, which is one of these.
template <kind First, kind... Rest, any_model Model>
constexpr bit_set keep_by_kind(const Model& m, any_row auto& s, run& r, const value_run& values,
                               bit_set kept) {
    if constexpr (Model::size_type::parts_of(First) != 0)
        if (m.shapes[r.rule].kind == First) return constraint<First>::keep(m, s, r, values, kept);
    if constexpr (sizeof...(Rest) != 0) return keep_by_kind<Rest...>(m, s, r, values, kept);
    return kept;
}

/// The candidates that pass the lambda rules on their variable whose other named variables are all
/// fixed. The rules come in the order of declaration, each on what the earlier ones left, so that
/// one can guard another. The last rule that saw half of the candidates is charged.
template <any_model Model>
constexpr bit_set keep_passing(const Model& m, any_store auto& s, run& r, const value_run& values,
                               bit_set kept, std::int64_t weight) {
    const node<Model>& raw = s.now;
    const int v = values.variable;
    const int offered = FOREGONE_DETAIL_BIT_COUNT(kept);
    std::int64_t first_call = cost::call + weight * offered;
    for (int set = 0; set != Model::part_sets; ++set)
        for (bit_set parts = s.reading[v][set] & raw.active[set] & (s.tested[set] | m.unary[set]);
             parts != 0 && kept != 0; parts &= parts - 1) {
            run asked{64 * set + FOREGONE_DETAIL_LOWEST_BIT(parts), first_call};
            const bool named = (m.naming[v][set] & parts & (0 - parts)) != 0;
            if (raw.unfixed[asked.rule] != (named ? one_variable + v : 0)) continue;
            if (2 * FOREGONE_DETAIL_BIT_COUNT(kept) >= offered) r.rule = asked.rule;
            kept = m.shapes[asked.rule].kind == kind::lambda
                       ? Model::tests[asked.rule](m.parts, s, values, kept, 0, 0)
                       : keep_by_kind<kind::each, kind::pairs>(m, s, asked, values, kept);
            r.cost += asked.cost;
            first_call = 0;
        }
    return kept;
}

}  // namespace foregone::detail::solver
