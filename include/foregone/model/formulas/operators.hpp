/// The operators and functions that make formulas.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>

#include "../fraction.hpp"
#include "../variables.hpp"
#include "formula.hpp"

namespace foregone {
namespace detail {

template <class Y, class X>
concept operands = formula_operand<X> && formula_operand<Y> && (symbolic<X> || symbolic<Y>);

/// Two fractions compare as they always do, to a `bool`.
template <class Y, class X>
concept comparable_operands =
    operands<Y, X> && !(std::same_as<X, fraction> && std::same_as<Y, fraction>);

/// Writes the sum of the elements from `first`, as a balanced tree: a change of one element then
/// reaches the total in few steps.
constexpr formula_step* append_sum(formula_step* to, formula_step element, std::int64_t first,
                                   std::int64_t count) {
    element.element = first;
    if (count == 1) return *to = element, to + 1;
    to = append_sum(to, element, first, count / 2);
    to = append_sum(to, element, first + count / 2, count - count / 2);
    return *to = {operation::sum, {}, "", 0, 0}, to + 1;
}

namespace algebra {

template <class X, operands<X> Y>
constexpr auto operator+(const X& x, const Y& y) {
    return combine<false, false>(operation::sum, as_formula(x), as_formula(y));
}

template <class X, operands<X> Y>
constexpr auto operator-(const X& x, const Y& y) {
    return combine<false, false>(operation::difference, as_formula(x), as_formula(y));
}

template <class X, operands<X> Y>
constexpr auto operator*(const X& x, const Y& y) {
    return combine<false, false>(operation::product, as_formula(x), as_formula(y));
}

template <class X, operands<X> Y>
constexpr auto operator/(const X& x, const Y& y) {
    return combine<false, false>(operation::quotient, as_formula(x), as_formula(y));
}

template <class X, operands<X> Y>
constexpr auto operator%(const X& x, const Y& y) {
    return combine<false, false>(operation::remainder, as_formula(x), as_formula(y));
}

template <class X, comparable_operands<X> Y>
constexpr auto operator==(const X& x, const Y& y) {
    return combine<false, true>(operation::equal, as_formula(x), as_formula(y));
}

template <class X, comparable_operands<X> Y>
constexpr auto operator!=(const X& x, const Y& y) {
    return combine<false, true>(operation::unequal, as_formula(x), as_formula(y));
}

template <class X, comparable_operands<X> Y>
constexpr auto operator<(const X& x, const Y& y) {
    return combine<false, true>(operation::less, as_formula(x), as_formula(y));
}

template <class X, comparable_operands<X> Y>
constexpr auto operator<=(const X& x, const Y& y) {
    return combine<false, true>(operation::at_most, as_formula(x), as_formula(y));
}

template <class X, comparable_operands<X> Y>
constexpr auto operator>(const X& x, const Y& y) {
    return combine<false, true>(operation::less, as_formula(y), as_formula(x));
}

template <class X, comparable_operands<X> Y>
constexpr auto operator>=(const X& x, const Y& y) {
    return combine<false, true>(operation::at_most, as_formula(y), as_formula(x));
}

template <class X, operands<X> Y>
constexpr auto operator&&(const X& x, const Y& y) {
    return combine<true, true>(operation::least, as_formula(x), as_formula(y));
}

template <class X, operands<X> Y>
constexpr auto operator||(const X& x, const Y& y) {
    return combine<true, true>(operation::greatest, as_formula(x), as_formula(y));
}

template <symbolic X>
constexpr auto operator+(const X& x) {
    return formula_for<X>{as_formula(x)};
}

template <symbolic X>
constexpr auto operator-(const X& x) {
    return modify<false>(operation::negation, as_formula(x));
}

template <symbolic X>
constexpr auto operator!(const X& x) {
    return modify<true>(operation::opposite, as_formula(x));
}

}  // namespace algebra
}  // namespace detail

/// The distance from 0.
template <detail::symbolic X>
constexpr auto abs(const X& x) {
    return detail::modify<false>(detail::operation::magnitude, detail::as_formula(x));
}

/// The greatest whole number that is not above `x`.
template <detail::symbolic X>
constexpr auto floor(const X& x) {
    return detail::modify<false>(detail::operation::floor, detail::as_formula(x));
}

/// The least whole number that is not below `x`.
template <detail::symbolic X>
constexpr auto ceil(const X& x) {
    return detail::modify<false>(detail::operation::ceiling, detail::as_formula(x));
}

/// The lesser of two values.
template <class X, detail::operands<X> Y>
constexpr auto min(const X& x, const Y& y) {
    return detail::combine<false, false>(detail::operation::least, detail::as_formula(x),
                                         detail::as_formula(y));
}

/// For two of one type, which `std::min` would otherwise take.
template <detail::symbolic X>
    requires(!std::same_as<X, fraction>)
constexpr auto min(const X& x, const X& y) {
    return detail::combine<false, false>(detail::operation::least, detail::as_formula(x),
                                         detail::as_formula(y));
}

/// The greater of two values.
template <class X, detail::operands<X> Y>
constexpr auto max(const X& x, const Y& y) {
    return detail::combine<false, false>(detail::operation::greatest, detail::as_formula(x),
                                         detail::as_formula(y));
}

/// For two of one type, which `std::max` would otherwise take.
template <detail::symbolic X>
    requires(!std::same_as<X, fraction>)
constexpr auto max(const X& x, const X& y) {
    return detail::combine<false, false>(detail::operation::greatest, detail::as_formula(x),
                                         detail::as_formula(y));
}

/// The condition that `x` is from `low` to `high`, both included.
template <detail::formula_operand X, detail::formula_operand Low, detail::formula_operand High>
constexpr auto within(const X& x, const Low& low, const High& high) {
    using detail::as_formula;
    return as_formula(low) <= as_formula(x) && as_formula(x) <= as_formula(high);
}

/// The sum of the elements of a `vars`.
template <detail::text Name, class Stored, class Domain, std::size_t Count, bool IsArray,
          class Label>
constexpr auto sum(const detail::variable<Name, Stored, Domain, Count, IsArray, Label>& v) {
    constexpr int size = detail::formula_for<decltype(v[0])>::size;
    detail::number_formula<size * (2 * static_cast<int>(Count) - 1)> total{};
    if constexpr (size != 0)
        detail::append_sum(total.steps, detail::as_formula(v[0]).steps[0], 0, Count);
    return total;
}

namespace detail::algebra {
using foregone::abs, foregone::ceil, foregone::floor, foregone::max, foregone::min, foregone::sum,
    foregone::within;
}  // namespace detail::algebra

}  // namespace foregone
