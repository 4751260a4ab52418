/// Conditions of conditions.
#pragma once

#include "../formulas/operators.hpp"

namespace foregone {
namespace detail {

template <class List>
constexpr auto joined_by([[maybe_unused]] operation op, [[maybe_unused]] const List& list) {
    if constexpr (is_test<formula_for<List>>) {
        return reduced<true>(op, as_formula(list));
    } else {
        return refused_formula{};
    }
}

}  // namespace detail

/// Every condition in the list holds.
template <detail::formula_operand List>
constexpr auto for_all(const List& list) {
    return detail::joined_by(detail::operation::least, list);
}

/// Some condition in the list holds.
template <detail::formula_operand List>
constexpr auto exists(const List& list) {
    return detail::joined_by(detail::operation::greatest, list);
}

/// If `given` holds, so does `then`.
template <detail::formula_operand Given, detail::formula_operand Then>
constexpr auto implies(const Given& given, const Then& then) {
    return detail::connect(detail::operation::greatest,
                           detail::connect(detail::operation::opposite, given), then);
}

}  // namespace foregone
