/// A test of every two elements of an array filters the others when one is fixed. What the rules
/// with no named variable allow beside a candidate is worked out once, and kept. That list has what
/// `distinct` takes too, which saves a third of the work where a model has both.
#pragma once

#include <cstdint>

#include "../../support/intrinsics.hpp"
#include "../kernel/domains.hpp"
#include "../kernel/events.hpp"
#include "../kernel/propagator.hpp"
#include "../kernel/space.hpp"
#include "kinds.hpp"
#include "user_code.hpp"

namespace foregone::detail::solver {

template <>
struct value_test<kind::pairs> {
    /// The nearest element comes first, so a test may count on the pairs within its own.
    template <class Space>
    static constexpr bit_set keep(const auto& m, Space& s, run& r, const value_run& values,
                                  bit_set kept) {
        const int variable = values.variable;
        const bool named = (m.naming[variable][r.rule / 64] >> r.rule % 64 & 1) != 0;
        const int first = m.shapes[r.rule].first_element;
        const int end = m.shapes[r.rule].end_element;
        for (int j = named ? first : variable; j != end && kept != 0; ++j) {
            if (j != variable && !has_value(s, j, variable)) continue;
            if (named || j == variable) {
                for (int i = j - 1; i >= first && kept != 0; --i)
                    if (i == variable || has_value(s, i, variable))
                        kept = ask(m, s, r, values, kept, i, j);
                if (!named && !Space::eager) break;
            } else {
                kept = ask(m, s, r, values, kept, variable, j);
            }
        }
        return kept;
    }
};

/// For a variable's candidate, a list of other variables and the candidates that it leaves them.
template <int Variables>
struct support_cache {
    int start[Variables][64];  ///< From 1, or 0 if not worked out. A list ends at a variable of -1.
    int variable[table_capacity];
    bit_set allowed[table_capacity];
    int used;
    bit_set among[Variables];  ///< The candidates that the lists cover, and none of a large domain.
    bool lasting;  ///< Later searches take it over, so it covers what this one leaves out.
};

template <class Model>
    requires(Model::has(kind::pairs))
struct propagator<kind::pairs, Model, manner::eager> : propagator_defaults<kind::pairs> {
    static constexpr priority urgency = priority::immediate;
    static constexpr event wakes_on = event::fixed;

    support_cache<Model::variable_count> supports;
    /// 1 more than the first rule on a variable that has no names. Its run serves all such rules.
    int first_binary[Model::variable_count];
    bool has_large;

    constexpr bool post(const Model& m, auto& s, run& /*r*/) {
        cover(s);
        for (int rule = Model::rule_count; rule-- != 0;)
            if (is_binary(m.shapes[rule]) && contains(s.now.active, rule))
                for (int e = m.shapes[rule].first_element; e != m.shapes[rule].end_element; ++e) {
                    first_binary[e] = rule + 1;
                    has_large = has_large || is_large(s, e);
                }
        if constexpr (Model::has(kind::distinct))
            for (int rule = 0; rule != Model::rule_count; ++rule)
                if (m.shapes[rule].kind == kind::distinct &&
                    !distinct_of(s).has_large[m.shapes[rule].index])
                    for (int e = 0; e != Model::variable_count; ++e)
                        if (first_binary[e] != 0) s.delegated[e][rule / 64] |= one << rule % 64;
        return true;
    }

    /// Not inherited: GCC 12 crashes on reading an unwritten object that has an empty base.
    static constexpr bit_set keep(const Model& m, auto& s, run& r, const value_run& values,
                                  bit_set kept) {
        return value_test<kind::pairs>::keep(m, s, r, values, kept);
    }

    constexpr void at_base(const auto& s) {
        if (!supports.lasting) cover(s);
    }

    constexpr status propagate(const Model& m, auto& s, run& r) {
        if (s.now.unfixed[r.rule] != 0) return narrow_last<kind::pairs>(m, s, r);
        const int variable = r.variable;
        bool listed = false;
        if (m.shapes[r.rule].named == 0 && s.domain[variable].size <= 64) {
            const bool leads = first_binary[variable] == r.rule + 1;
            int start = supports.start[variable][s.pick[variable]];
            if (start == 0 && leads) start = list_supports(m, s, r);
            if (leads && !(start != 0 ? apply_supports(m, s, r, start - 1) : take_twins(m, s, r)))
                return status::failed;
            if ((listed = start != 0) && !has_large) return status::fixed_point;
        }
        const bool named = contains(m.naming[variable], r.rule);
        return narrow_elements(
                   m, s, r.rule,
                   [&m = m, &s = s, &r = r, named, listed](const value_run& values, bit_set bits) {
                       return named ? keep(m, s, r, values, bits)
                              : listed && !is_large(s, values.variable)
                                  ? bits
                                  : beside(m, s, r, values, bits);
                   })
                   ? status::fixed_point
                   : status::failed;
    }

    static constexpr bool holds(const Model& m, auto& s, run& r) {
        const part_shape& shape = m.shapes[r.rule];
        for (int j = shape.first_element; j != shape.end_element; ++j)
            for (int i = j - 1; i >= shape.first_element; --i)
                if (ask(m, s, r, own_value(s, j), one, i, j) == 0) return false;
        return true;
    }

private:
    static constexpr bool is_binary(const part_shape& shape) {
        return shape.kind == kind::pairs && shape.named == 0;
    }

    template <class Space>
    static constexpr const auto& distinct_of(const Space& s) {
        return static_cast<const part_of<kind::distinct, Space>&>(s);
    }

    /// Does the work of `distinct` where there is no room for a list.
    static constexpr bool take_twins([[maybe_unused]] const Model& m, [[maybe_unused]] auto& s,
                                     [[maybe_unused]] run& r) {
        if constexpr (Model::has(kind::distinct)) {
            bit_set kept[Model::variable_count];
            for (int e = 0; e != Model::variable_count; ++e) kept[e] = s.now.bits[e];
            distinct_of(s).strike_twins(m, s, r, kept);
            for (int e = 0; e != Model::variable_count; ++e)
                if (kept[e] != s.now.bits[e] && !is_large(s, e) && !keep_only(m, s, e, kept[e]))
                    return false;
        }
        return true;
    }

    /// The candidates that the run's variable allows.
    static constexpr bit_set beside(const Model& m, auto& s, run& r, const value_run& values,
                                    bit_set kept) {
        return r.variable < values.variable
                   ? ask(m, s, r, values, kept, r.variable, values.variable)
                   : ask(m, s, r, values, kept, values.variable, r.variable);
    }

    /// Later lists need only cover the candidates that are left at this node.
    constexpr void cover(const auto& s) {
        for (int e = 0; e != Model::variable_count; ++e)
            supports.among[e] = is_large(s, e) ? 0 : s.now.bits[e];
    }

    /// Works out the list for the run's variable, and returns its `start`, or 0 if there is no
    /// room. It covers more than the candidates at this node, since it must hold at every other.
    constexpr int list_supports(const Model& m, auto& s, run& r) {
        if (supports.used + Model::variable_count > table_capacity) return 0;
        const int variable = r.variable;
        bit_set asked[Model::variable_count];
        for (int e = 0; e != Model::variable_count; ++e) asked[e] = supports.among[e];
        asked[variable] = 0;
        // A test may count on an all_different, as one that divides by a difference does.
        if constexpr (Model::has(kind::distinct)) distinct_of(s).strike_twins(m, s, r, asked);

        const int start = supports.start[variable][s.pick[variable]] = supports.used + 1;
        run test = r;
        for (int e = 0; e != Model::variable_count; ++e) {
            if (supports.among[e] == 0 || e == variable) continue;
            const std::int64_t value = s.value[e];
            const value_run values = values_from(m, s, e, 0);
            bit_set kept = asked[e];
            for (int set = r.rule / 64; set != Model::part_sets; ++set)
                for (bit_set rules = m.touching[e][set] & m.touching[variable][set] &
                                     s.now.active[set] & s.woken[set];
                     rules != 0 && kept != 0; rules &= rules - 1)
                    if (test.rule = 64 * set + FOREGONE_DETAIL_LOWEST_BIT(rules);
                        m.shapes[test.rule].kind == kind::pairs && m.shapes[test.rule].named == 0)
                        kept = beside(m, s, test, values, kept);
            s.value[e] = value;
            if (kept == supports.among[e]) continue;
            supports.variable[supports.used] = e;
            supports.allowed[supports.used++] = ~(supports.among[e] ^ kept);
        }
        supports.variable[supports.used] = -1;
        supports.allowed[supports.used++] = 0;
        r.cost = test.cost + 2 * cost::turn * Model::variable_count;
        return start;
    }

    constexpr bool apply_supports(const Model& m, auto& s, run& r, const int start) const {
        int at = start;
        for (int e = 0; (e = supports.variable[at]) >= 0; ++at)
            if ((s.now.bits[e] & ~supports.allowed[at]) != 0 &&
                !keep_only(m, s, e, s.now.bits[e] & supports.allowed[at]))
                break;
        r.cost += cost::turn * (1 + at - start);
        return supports.variable[at] < 0;
    }
};

}  // namespace foregone::detail::solver
