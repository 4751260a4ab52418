/// Bounds only prune. This retires the formulas that they have proven, and works out exactly those
/// that they leave open once the variables are fixed.
#pragma once

#include "../../expressions/exact_value.hpp"

namespace foregone::detail::solver {

/// Whether the run's rule holds for the codes in `value`.
template <any_model Model>
constexpr bool holds_exactly(const Model& m, any_store auto& s, run& r) {
    const int root = m.roots[r.rule];
    const bool* const absent = s.has_absent ? s.absent : nullptr;
    const exact_value value = value_of(m, r, root, s.value, absent);
    if (value.is_small) return value.small.top != 0;
    return widened(m, s.mistake, r, root, s.value, value, absent).top.sign() != 0;
}

/// In a guarded search `guarded_checker` asks each rule at its last variable, unless that is
/// absent.
template <class Model, class Store>
struct exact_check : propagator<network<Model>> {
    static constexpr propagator_traits traits{
        .urgency = priority::closing, .posts = true, .confirms = Store::eager};

    bit_set formula_rules[Model::part_sets];

    constexpr bool post(const Model& m, const Store& /*s*/, run& /*r*/,
                        const network<Model>& /*n*/) {
        for (int rule = 0; rule != Model::rule_count; ++rule)
            if (m.shapes[rule].kind == kind::formula) insert(formula_rules, rule);
        return true;
    }

    constexpr status propagate(const Model& m, Store& s, run& r, const network<Model>& n) const {
        const node<Model>& raw = s.now;
        for (int set = 0; set != Model::part_sets; ++set)
            for (bit_set rules = raw.active[set] & formula_rules[set]; rules != 0;
                 rules &= rules - 1) {
                const int rule = 64 * set + FOREGONE_DETAIL_LOWEST_BIT(rules);
                const bool is_open = (m.terms[m.roots[rule]].below & n.state.binding) != 0;
                if (m.shapes[rule].has_propagator ? raw.unfixed[rule] != 0 || s.fitted != 0
                                                  : raw.unfixed[rule] != 0 && is_open)
                    continue;
                if (is_open && !Store::eager && !m.shapes[rule].is_divisible) continue;
                if (r.rule = rule; is_open && !holds_exactly(m, s, r)) return status::failed;
                s.retire(rule);
            }
        return status::fixed_point;
    }

    /// A rule can be open by the rounding of a fixed part of it, while its other variables need no
    /// choice. Then any one row decides for all.
    constexpr bool confirm(const Model& m, Store& s, run& r, const network<Model>& /*n*/) const {
        for (int set = 0; set != Model::part_sets; ++set)
            for (bit_set rules = s.now.active[set] & formula_rules[set] & s.scope_parts[set];
                 rules != 0; rules &= rules - 1)
                if (r.rule = 64 * set + FOREGONE_DETAIL_LOWEST_BIT(rules); !holds_exactly(m, s, r))
                    return false;
        return true;
    }
};

}  // namespace foregone::detail::solver
