/// Checks a model's rules on given codes. It shares no search, bounds or exact arithmetic with the
/// solver, so it can check the solver's rows.
#pragma once

#include <utility>

#include "../../solver/kernel/flat_model.hpp"

namespace foregone::detail {

template <class Model, class Rules = std::make_integer_sequence<int, Model::rule_count>>
struct rule_checks;

template <class Model, int... Rule>
struct rule_checks<Model, std::integer_sequence<int, Rule...>> {
    using codes = typename Model::layout_type::codes;

    static constexpr bool (*holds_at[sizeof...(Rule) + 1])(const Model&, const codes&, int, int) = {
        &Model::template at<Rule>::template holds_at<Model>...};
};

inline constexpr int no_rule = -1;

/// The first rule that the code of `variable` breaks, beside those of the variables before it.
/// Calling this variable by variable asks a lambda only after all that guards it. Rules on no
/// variable go with the first.
template <class Model>
constexpr int rule_broken_at(const Model& m, const typename Model::layout_type::codes& value,
                             int variable) {
    for (int set = 0; set != Model::part_sets; ++set)
        for (solver::bit_set parts = variable == 0 ? solver::all_bits : m.reading[variable][set];
             parts != 0; parts &= parts - 1) {
            const int rule = 64 * set + FOREGONE_DETAIL_LOWEST_BIT(parts);
            if (rule >= Model::rule_count) return no_rule;
            if (!rule_checks<Model>::holds_at[rule](m, value, rule, variable)) return rule;
        }
    return no_rule;
}

/// The same for a whole row.
template <class Model>
constexpr int first_broken_rule(const Model& m, const typename Model::layout_type::codes& value) {
    for (int v = 0; v != Model::variable_count; ++v)
        if (const int rule = rule_broken_at(m, value, v); rule != no_rule) return rule;
    return no_rule;
}

}  // namespace foregone::detail
