/// Checks a model's rules on given codes. It shares no search, bounds or exact arithmetic with the
/// solver, so it can check the solver's rows.
#pragma once

#include <cstdint>
#include <utility>

#include "../../solver/outline.hpp"
#include "../../support/intrinsics.hpp"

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

/// The first rule that the code of `slot` breaks, beside those of the slots before it. Calling this
/// slot by slot asks a lambda only after all that guards it. Rules on no slot go with the first.
template <class Model>
constexpr int rule_broken_at(const Model& m, const typename Model::layout_type::codes& value,
                             int slot) {
    for (int set = 0; set != Model::part_sets; ++set)
        for (solver::bit_set parts = slot == 0 ? solver::all_bits : m.touching[slot][set];
             parts != 0; parts &= parts - 1) {
            const int rule = 64 * set + FOREGONE_DETAIL_LOWEST_BIT(parts);
            if (rule >= Model::rule_count) return no_rule;
            if (!rule_checks<Model>::holds_at[rule](m, value, rule, slot)) return rule;
        }
    return no_rule;
}

}  // namespace foregone::detail
