/// Calls the user's code in a guarded search. A rule is *due* at a variable that it reads once all
/// its named variables have their values. It is asked only about candidates that have passed the
/// rules that are due at earlier variables, and the earlier rules that are due at this one.
#pragma once

#include "lambda_tests.hpp"

namespace foregone::detail::solver {

/// The candidates that pass the `active` rules that are due at their variable. A rule with no
/// lambda is asked too, since it may guard one. The first rule is charged `weight` for each
/// candidate.
template <any_model Model, kind... Kind>
constexpr bit_set keep_due(const Model& m, any_row auto& s, run& r, const bit_set* active,
                           const value_run& values, bit_set kept, std::int64_t weight,
                           kinds<Kind...> /*all*/) {
    for (int set = 0; set != Model::part_sets; ++set)
        for (bit_set parts = m.reading[values.variable][set] & active[set]; parts != 0 && kept != 0;
             parts &= parts - 1) {
            const int rule = 64 * set + FOREGONE_DETAIL_LOWEST_BIT(parts);
            const part_shape& shape = m.shapes[rule];
            if (shape.last_named > values.variable || rule >= Model::rule_count) continue;
            if (weight != 0) r.rule = rule;
            r.cost += weight * FOREGONE_DETAIL_BIT_COUNT(kept);
            weight = 0;
            if (shape.kind == kind::lambda) {
                // The inner loop of most guarded searches, so it is spared two calls.
                kept = Model::tests[rule](m.parts, s, values, kept, 0, 0);
            } else if constexpr (sizeof...(Kind) != 0) {
                run asked{rule};
                kept = keep_by_kind<Kind...>(m, s, asked, values, kept);
                if (!contains(m.forward_checked, rule)) r.cost += asked.cost;
            }
        }
    return kept;
}

template <class Model, class Store>
struct guarded_checker : propagator<> {
    static constexpr propagator_traits traits{
        .urgency = Store::eager ? priority::never : priority::closing, .filters = true};

    static constexpr bit_set keep(const Model& m, Store& s, run& r, const value_run& values,
                                  bit_set kept) {
        return keep_due(m, s, r, s.now.active, values, kept, cost::test,
                        typename Model::kind_list{});
    }

    /// Tests the leading variables that propagation has fixed.
    static constexpr status propagate(const Model& m, Store& s, run& r) {
        for (int v = s.now.checked;
             v != Model::variable_count && s.is_fixed(v) && (v == 0 || s.is_fixed(v - 1)); ++v) {
            if (!s.absent[v] && keep(m, s, r, {v, s.value[v], 1, nullptr}, one) == 0)
                return status::failed;
            s.mark_checked();
        }
        return status::fixed_point;
    }
};

}  // namespace foregone::detail::solver
