/// The operators and functions that make formulas.
#pragma once

#include "compose.hpp"

namespace foregone {
namespace detail {

template <class Y, class X>
concept operands = formula_operand<X> && formula_operand<Y> && (symbolic<X> || symbolic<Y>);

/// Two fractions compare as they always do, to a `bool`.
template <class Y, class X>
concept comparable_operands =
    operands<Y, X> && !(std::same_as<X, fraction> && std::same_as<Y, fraction>);

template <bool IsChain>
struct chained_comparison {
    static_assert(!IsChain,
                  "foregone: a comparison cannot be compared again, as in a < x < b. Write "
                  "within(x, a, b), or a < x && x < b.");
};

/// A condition counts as 1 or 0.
constexpr auto calculate(operation op, const auto&... x) {
    return elementwise<false>({op, {}, "", 0, 0}, as_formula(x)...);
}

/// The same for an operation whose value rises or falls in steps.
constexpr auto round_by(operation op, const auto&... x) {
    return elementwise<false, on_steps>(step_for(op), as_formula(x)...);
}

template <class... X>
constexpr auto connect([[maybe_unused]] operation op, [[maybe_unused]] const X&... x) {
    if constexpr (((formula_for<X>::size == 0) || ...)) {
        return refused_formula{};
    } else if constexpr (!(formula_for<X>::is_condition && ...)) {
        return refuse<condition_wanted<(formula_for<X>::is_condition && ...)>>();
    } else {
        return elementwise<true>({op, {}, "", 0, formula_step::guards}, as_formula(x)...);
    }
}

/// Whether `x` may be the first half of a chain of comparisons that `y` goes on with.
template <class X, class Y>
concept may_chain = formula_for<X>::is_condition && formula_for<X>::size > 1 &&
                    formula_for<Y>::size != 0 && !formula_for<Y>::is_condition;

template <bool Swapped, class X, class Y>
constexpr auto order([[maybe_unused]] operation op, [[maybe_unused]] const X& x,
                     [[maybe_unused]] const Y& y) {
    if constexpr (may_chain<X, Y>) {
        return refuse<chained_comparison<may_chain<X, Y>>>();
    } else if constexpr (Swapped) {
        return elementwise<true>({op, {}, "", 0, formula_step::swapped}, as_formula(y),
                                 as_formula(x));
    } else {
        return elementwise<true>(step_for(op), as_formula(x), as_formula(y));
    }
}

/// `(x > 3) == flag` is meant, and `a == b == c` is not.
template <class X, class Y>
constexpr auto equate(operation op, const X& x, const Y& y) {
    formula_step last = step_for(op);
    if constexpr (may_chain<X, Y>)
        if (const operation inner = as_formula(x).steps[formula_for<X>::size - 1].op;
            inner == operation::equal || inner == operation::unequal)
            last = flawed_step(solver::fault::chained_equality);
    return elementwise<true>(last, as_formula(x), as_formula(y));
}

constexpr auto power_for(const auto& exponent) {
    return elementwise<false, on_lists>(
        compound_step(operation::power_of_two, 1, {0, exact_bits, 1, {}, true, false}),
        as_formula(exponent));
}

namespace algebra {

template <class X, operands<X> Y>
constexpr auto operator+(const X& x, const Y& y) {
    return calculate(operation::sum, x, y);
}

template <class X, operands<X> Y>
constexpr auto operator-(const X& x, const Y& y) {
    return calculate(operation::difference, x, y);
}

template <class X, operands<X> Y>
constexpr auto operator*(const X& x, const Y& y) {
    return calculate(operation::product, x, y);
}

template <class X, operands<X> Y>
constexpr auto operator/(const X& x, const Y& y) {
    return calculate(operation::quotient, x, y);
}

template <class X, operands<X> Y>
constexpr auto operator%(const X& x, const Y& y) {
    return round_by(operation::remainder, x, y);
}

template <class X, operands<X> Y>
constexpr auto operator<<(const X& x, const Y& y) {
    return calculate(operation::product, x, power_for(y));
}

template <class X, operands<X> Y>
constexpr auto operator>>(const X& x, const Y& y) {
    return round_by(operation::floor, calculate(operation::quotient, x, power_for(y)));
}

template <class X, comparable_operands<X> Y>
constexpr auto operator==(const X& x, const Y& y) {
    return equate(operation::equal, x, y);
}

template <class X, comparable_operands<X> Y>
constexpr auto operator!=(const X& x, const Y& y) {
    return equate(operation::unequal, x, y);
}

template <class X, comparable_operands<X> Y>
constexpr auto operator<(const X& x, const Y& y) {
    return order<false>(operation::less, x, y);
}

template <class X, comparable_operands<X> Y>
constexpr auto operator<=(const X& x, const Y& y) {
    return order<false>(operation::at_most, x, y);
}

template <class X, comparable_operands<X> Y>
constexpr auto operator>(const X& x, const Y& y) {
    return order<true>(operation::less, x, y);
}

template <class X, comparable_operands<X> Y>
constexpr auto operator>=(const X& x, const Y& y) {
    return order<true>(operation::at_most, x, y);
}

template <class X, operands<X> Y>
constexpr auto operator&&(const X& x, const Y& y) {
    return connect(operation::least, x, y);
}

template <class X, operands<X> Y>
constexpr auto operator||(const X& x, const Y& y) {
    return connect(operation::greatest, x, y);
}

template <symbolic X>
constexpr auto operator+(const X& x) {
    return formula_for<X>{as_formula(x)};
}

template <symbolic X>
constexpr auto operator-(const X& x) {
    return calculate(operation::negation, x);
}

template <symbolic X>
constexpr auto operator!(const X& x) {
    return connect(operation::opposite, x);
}

}  // namespace algebra
}  // namespace detail

/// The distance from 0.
template <detail::symbolic X>
constexpr auto abs(const X& x) {
    return detail::calculate(detail::operation::magnitude, x);
}

/// The greatest whole number that is not above `x`.
template <detail::symbolic X>
constexpr auto floor(const X& x) {
    return detail::round_by(detail::operation::floor, x);
}

/// The least whole number that is not below `x`.
template <detail::symbolic X>
constexpr auto ceil(const X& x) {
    return detail::round_by(detail::operation::ceiling, x);
}

/// The lesser of two values.
template <class X, detail::operands<X> Y>
constexpr auto min(const X& x, const Y& y) {
    return detail::calculate(detail::operation::least, x, y);
}

/// For two of one type, which `std::min` would otherwise take.
template <detail::symbolic X>
    requires(!std::same_as<X, fraction>)
constexpr auto min(const X& x, const X& y) {
    return detail::calculate(detail::operation::least, x, y);
}

/// The greater of two values.
template <class X, detail::operands<X> Y>
constexpr auto max(const X& x, const Y& y) {
    return detail::calculate(detail::operation::greatest, x, y);
}

/// For two of one type, which `std::max` would otherwise take.
template <detail::symbolic X>
    requires(!std::same_as<X, fraction>)
constexpr auto max(const X& x, const X& y) {
    return detail::calculate(detail::operation::greatest, x, y);
}

/// The least element of a list.
template <detail::list_operand List>
constexpr auto min(const List& list) {
    return detail::reduced<false>(detail::operation::least, detail::as_formula(list));
}

/// The greatest element of a list.
template <detail::list_operand List>
constexpr auto max(const List& list) {
    return detail::reduced<false>(detail::operation::greatest, detail::as_formula(list));
}

/// The least of three values or more.
template <detail::formula_operand X, detail::formula_operand Y, detail::formula_operand Z,
          detail::formula_operand... More>
    requires(detail::symbolic<X> || detail::symbolic<Y> || detail::symbolic<Z> ||
             (detail::symbolic<More> || ...))
constexpr auto min(const X& x, const Y& y, const Z& z, const More&... more) {
    return foregone::min(detail::calculate(detail::operation::least, x, y), z, more...);
}

/// For two of one type, where `std::min` would take the third for a comparison.
template <detail::symbolic X, detail::formula_operand Z>
    requires(!std::same_as<X, fraction>)
constexpr auto min(const X& x, const X& y, Z z) {
    return foregone::min(detail::calculate(detail::operation::least, x, y), z);
}

/// The greatest of three values or more.
template <detail::formula_operand X, detail::formula_operand Y, detail::formula_operand Z,
          detail::formula_operand... More>
    requires(detail::symbolic<X> || detail::symbolic<Y> || detail::symbolic<Z> ||
             (detail::symbolic<More> || ...))
constexpr auto max(const X& x, const Y& y, const Z& z, const More&... more) {
    return foregone::max(detail::calculate(detail::operation::greatest, x, y), z, more...);
}

/// For two of one type, where `std::max` would take the third for a comparison.
template <detail::symbolic X, detail::formula_operand Z>
    requires(!std::same_as<X, fraction>)
constexpr auto max(const X& x, const X& y, Z z) {
    return foregone::max(detail::calculate(detail::operation::greatest, x, y), z);
}

/// The condition that `x` is from `low` to `high`, both included.
template <detail::formula_operand X, detail::formula_operand Low, detail::formula_operand High>
constexpr auto within(const X& x, const Low& low, const High& high) {
    using detail::as_formula, detail::formula_for;
    if constexpr (detail::are_alike<formula_for<X>, formula_for<Low>, formula_for<High>>()) {
        constexpr detail::formula_step at_most = detail::step_for(detail::operation::at_most);
        return detail::elementwise<true>(at_most, as_formula(low), as_formula(x)) &&
               detail::elementwise<true>(at_most, as_formula(x), as_formula(high));
    } else {
        return detail::refused_formula{};
    }
}

/// The sum of the elements of a list.
template <detail::list_operand List>
constexpr auto sum([[maybe_unused]] const List& list) {
    using elements = detail::formula_for<List>;
    if constexpr (detail::is_list<elements>) {
        return detail::gathered<false, detail::needs<detail::solver::kind::sums>>(
            detail::compound_step(detail::operation::total, elements::count), detail::no_sources{},
            detail::as_formula(list));
    } else {
        return detail::refused_formula{};
    }
}

namespace detail::algebra {
using foregone::abs, foregone::ceil, foregone::floor, foregone::max, foregone::min, foregone::sum,
    foregone::within;
}  // namespace detail::algebra

}  // namespace foregone
