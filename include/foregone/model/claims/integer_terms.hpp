/// Terms that compute as C++ integers do. Each operator asks the compiler for the type of its
/// result, works out the exact value, and then wraps it, or leaves it undefined if a signed type
/// overflows.
#pragma once

#include "../lists/bit_operators.hpp"
#include "../lists/look_ups.hpp"

namespace foregone::detail {
namespace algebra {

// After a static_assert, the compiler would go on with a wrong value. It quotes these lines.
// clang-format off
template <class T, class Formula>
struct integer_term : Formula {
    using value_type = T;

    explicit operator bool() const = delete;  // foregone: `if`, `?:` and loops cannot test a term. Write if_else(condition, a, b), or pick(condition, a, b) if the function also runs on integers, or claim it with a lambda.
    template <class Number> requires(std::is_arithmetic_v<Number> && !std::is_same_v<Number, bool>)
    operator Number() const = delete;  // foregone: a term is no number. Write auto for its type, integer_cast<T>(x) for a cast and at(table, x) for table[x], or claim the function with a lambda. NOLINT
    template <class Other> requires(!std::is_same_v<Other, integer_term>)
    void operator=(const Other&) = delete;  // foregone: a term cannot change. Give each step a name of its own, with const auto, or claim the function with a lambda. NOLINT
    void operator+=(const auto&) = delete; void operator-=(const auto&) = delete;  // foregone: a term cannot change. Give each step a name of its own, with const auto, or claim the function with a lambda.
    void operator*=(const auto&) = delete; void operator/=(const auto&) = delete;  // foregone: a term cannot change. Give each step a name of its own, with const auto, or claim the function with a lambda.
    void operator%=(const auto&) = delete; void operator&=(const auto&) = delete;  // foregone: a term cannot change. Give each step a name of its own, with const auto, or claim the function with a lambda.
    void operator|=(const auto&) = delete; void operator^=(const auto&) = delete;  // foregone: a term cannot change. Give each step a name of its own, with const auto, or claim the function with a lambda.
    void operator<<=(const auto&) = delete; void operator>>=(const auto&) = delete;  // foregone: a term cannot change. Give each step a name of its own, with const auto, or claim the function with a lambda.

    template <class Index>
    constexpr auto operator[](const Index& index) const { return integer_term<T, decltype(Formula::operator[](index))>{Formula::operator[](index)}; }
};
// clang-format on

}  // namespace algebra

/// The C++ type of a term from `integer_cast`, or of a plain integer. Anything else has none.
template <class X>
struct integer_of {};
template <class X>
    requires(plain_value<X> && numeric<X> && sizeof(X) <= sizeof(std::uint64_t))
struct integer_of<X> : std::conditional<std::is_enum_v<X>, decltype(+X{}), X> {};
template <class T, class Formula>
struct integer_of<algebra::integer_term<T, Formula>> : std::type_identity<T> {};

template <class X>
using integer_t = typename integer_of<X>::type;
template <class X>
using promoted_t = decltype(+integer_t<X>{});
template <class X, class Y>
using common_t = decltype(promoted_t<X>{} + promoted_t<Y>{});

template <class Y, class X>
concept have_integer_types = requires { typename common_t<X, Y>; };
/// Each subsumes the constraint of the operators on exact values, so that those give way.
template <class Y, class X>
concept integer_operands =
    bit_operands<Y, X> && comparable_operands<Y, X> && have_integer_types<Y, X>;
template <class X>
concept integer_operand = symbolic<X> && integer_operands<X, X>;

/// As in `if_else(flags & 4, a, b)`.
template <class X>
concept number_as_condition = integer_operand<X> && !X::is_condition;

template <class T>
inline constexpr solver::integer_type type_for{std::numeric_limits<T>::digits + std::is_signed_v<T>,
                                               std::is_signed_v<T>};

template <class T, class Formula>
constexpr algebra::integer_term<T, Formula> typed(const Formula& f) {
    return {f};
}

template <class To, class From>
concept holds_all = std::numeric_limits<To>::digits >= std::numeric_limits<From>::digits &&
                    (std::is_signed_v<To> || !std::is_signed_v<From>);

/// The exact value of `x` after a conversion to `T`.
template <class T, class X>
constexpr auto converted(const X& x) {
    if constexpr (!symbolic<X>) {
        return as_formula(static_cast<T>(x));
    } else if constexpr (formula_for<X>::is_condition ||
                         requires { requires holds_all<T, integer_t<X>>; }) {
        return formula_for<X>{as_formula(x)};
    } else if constexpr (std::is_same_v<T, bool>) {
        return elementwise<true>(step_for(operation::unequal), as_formula(x), as_formula(0));
    } else {
        return on_bits(operation::wrap, type_for<T>, x);
    }
}

/// The same, as a number and not a condition, which could not be compared again.
template <class T, class X>
constexpr auto as_operand(const X& x) {
    if constexpr (formula_for<X>::is_condition) {
        return calculate(operation::sum, converted<T>(x), 0);
    } else {
        return converted<T>(x);
    }
}

template <class T>
constexpr auto result_in(const auto& exact) {
    return typed<T>(
        on_bits(std::is_signed_v<T> ? operation::fitting : operation::wrap, type_for<T>, exact));
}

template <class X, class Y>
constexpr auto integer_arithmetic(operation op, const X& x, const Y& y) {
    using type = common_t<X, Y>;
    return result_in<type>(calculate(op, converted<type>(x), converted<type>(y)));
}

template <class X, class Y>
constexpr auto bitwise_term(operation op, const X& x, const Y& y) {
    using type = common_t<X, Y>;
    return typed<type>(on_bits(op, {}, converted<type>(x), converted<type>(y)));
}

/// Calls `use` with both operands in their common type.
template <class X, class Y>
constexpr auto in_common_type(const X& x, const Y& y, const auto& use) {
    return use(converted<common_t<X, Y>>(x), converted<common_t<X, Y>>(y));
}

/// 2 to the power of a count that is below the width of `T`.
template <class T, class Y>
constexpr auto shift_factor(const Y& count) {
    constexpr int count_bits = FOREGONE_DETAIL_HIGHEST_BIT(type_for<T>.bits);
    return power_for(on_bits(operation::fitting, {count_bits, false}, count));
}

/// With the type that `?:` would have.
template <class Condition, class X, class Y>
constexpr auto integer_choice(const Condition& condition, const X& x, const Y& y) {
    if constexpr (have_integer_types<X, Y>) {
        using type = std::common_type_t<integer_t<X>, integer_t<Y>>;
        return typed<type>(
            if_else(converted<bool>(condition), converted<type>(x), converted<type>(y)));
    } else {
        return if_else(converted<bool>(condition), x, y);
    }
}

template <class X, class Y>
constexpr auto integer_extreme(operation op, const X& x, const Y& y) {
    using type = std::common_type_t<integer_t<X>, integer_t<Y>>;
    return typed<type>(calculate(op, converted<type>(x), converted<type>(y)));
}

namespace algebra {

template <integer T, symbolic X>
    requires(sizeof(T) <= sizeof(std::uint64_t))
constexpr auto term_cast(std::type_identity<T> /*to*/, const X& x) {
    return typed<T>(as_operand<T>(x));
}

template <symbolic X>
constexpr auto term_cast(std::type_identity<bool> /*to*/, const X& x) {
    return typed<bool>(converted<bool>(x));
}

template <formula_operand Condition, formula_operand X, formula_operand Y>
constexpr auto term_pick(const Condition& condition, const X& x, const Y& y) {
    auto chosen = integer_choice(condition, x, y);
    if constexpr (chosen.size != 0)
        for (int end = chosen.size; end <= chosen.length; end += chosen.size)
            chosen.steps[end - 1].facts.is_eager = true;
    return chosen;
}

template <class X, integer_operands<X> Y>
constexpr auto operator+(const X& x, const Y& y) {
    return integer_arithmetic(operation::sum, x, y);
}

template <class X, integer_operands<X> Y>
constexpr auto operator-(const X& x, const Y& y) {
    return integer_arithmetic(operation::difference, x, y);
}

template <class X, integer_operands<X> Y>
constexpr auto operator*(const X& x, const Y& y) {
    return integer_arithmetic(operation::product, x, y);
}

template <class X, integer_operands<X> Y>
constexpr auto operator/(const X& x, const Y& y) {
    using type = common_t<X, Y>;
    const auto exact = calculate(operation::quotient, converted<type>(x), converted<type>(y));
    if constexpr (std::is_signed_v<type>) {
        return result_in<type>(on_bits(operation::truncation, {}, exact));
    } else {
        return typed<type>(round_by(operation::floor, exact));
    }
}

/// It has no value where the quotient has none, as for the least `int` and -1.
template <class X, integer_operands<X> Y>
constexpr auto operator%(const X& x, const Y& y) {
    using type = common_t<X, Y>;
    if constexpr (!std::is_signed_v<type> || !std::is_signed_v<integer_t<Y>> ||
                  !holds_all<integer_t<X>, type>) {
        return typed<type>(round_by(operation::remainder, converted<type>(x), converted<type>(y)));
    } else if constexpr (symbolic<Y>) {
        return typed<type>(calculate(operation::sum, round_by(operation::remainder, x, y),
                                     calculate(operation::product, x / y, 0)));
    } else {
        return typed<type>(
            round_by(operation::remainder, x * (static_cast<type>(y) == -1 ? -1 : 1), y));
    }
}

template <class X, integer_operands<X> Y>
constexpr auto operator<<(const X& x, const Y& y) {
    using type = promoted_t<X>;
    return typed<type>(on_bits(operation::wrap, type_for<type>,
                               calculate(operation::product, x, shift_factor<type>(y))));
}

template <class X, integer_operands<X> Y>
constexpr auto operator>>(const X& x, const Y& y) {
    using type = promoted_t<X>;
    return typed<type>(
        round_by(operation::floor, calculate(operation::quotient, x, shift_factor<type>(y))));
}

template <class X, integer_operands<X> Y>
constexpr auto operator&(const X& x, const Y& y) {
    return bitwise_term(operation::bit_and, x, y);
}

template <class X, integer_operands<X> Y>
constexpr auto operator|(const X& x, const Y& y) {
    return bitwise_term(operation::bit_or, x, y);
}

template <class X, integer_operands<X> Y>
constexpr auto operator^(const X& x, const Y& y) {
    return bitwise_term(operation::bit_xor, x, y);
}

template <class X, integer_operands<X> Y>
constexpr auto operator==(const X& x, const Y& y) {
    return typed<bool>(in_common_type(x, y, [](const auto& a, const auto& b) { return a == b; }));
}

template <class X, integer_operands<X> Y>
constexpr auto operator!=(const X& x, const Y& y) {
    return typed<bool>(in_common_type(x, y, [](const auto& a, const auto& b) { return a != b; }));
}

template <class X, integer_operands<X> Y>
constexpr auto operator<(const X& x, const Y& y) {
    return typed<bool>(in_common_type(x, y, [](const auto& a, const auto& b) { return a < b; }));
}

template <class X, integer_operands<X> Y>
constexpr auto operator<=(const X& x, const Y& y) {
    return typed<bool>(in_common_type(x, y, [](const auto& a, const auto& b) { return a <= b; }));
}

template <class X, integer_operands<X> Y>
constexpr auto operator>(const X& x, const Y& y) {
    return typed<bool>(in_common_type(x, y, [](const auto& a, const auto& b) { return a > b; }));
}

template <class X, integer_operands<X> Y>
constexpr auto operator>=(const X& x, const Y& y) {
    return typed<bool>(in_common_type(x, y, [](const auto& a, const auto& b) { return a >= b; }));
}

template <class X, integer_operands<X> Y>
constexpr auto operator&&(const X& x, const Y& y) {
    return typed<bool>(connect(operation::least, converted<bool>(x), converted<bool>(y)));
}

template <class X, integer_operands<X> Y>
constexpr auto operator||(const X& x, const Y& y) {
    return typed<bool>(connect(operation::greatest, converted<bool>(x), converted<bool>(y)));
}

template <integer_operand X>
constexpr auto operator!(const X& x) {
    return typed<bool>(connect(operation::opposite, converted<bool>(x)));
}

template <integer_operand X>
constexpr auto operator+(const X& x) {
    return typed<promoted_t<X>>(as_operand<promoted_t<X>>(x));
}

template <integer_operand X>
constexpr auto operator-(const X& x) {
    return result_in<promoted_t<X>>(calculate(operation::negation, x));
}

template <integer_operand X>
constexpr auto operator~(const X& x) {
    using type = promoted_t<X>;
    return typed<type>(calculate(operation::difference, static_cast<type>(-1), x));
}

}  // namespace algebra
}  // namespace foregone::detail

namespace foregone {

// Of terms from `integer_cast`, each of these gives such a term too.

template <detail::integer_operand X>
constexpr auto abs(const X& x) {
    return detail::result_in<detail::promoted_t<X>>(
        detail::calculate(detail::operation::magnitude, x));
}

template <class X, detail::integer_operands<X> Y>
constexpr auto min(const X& x, const Y& y) {
    return detail::integer_extreme(detail::operation::least, x, y);
}

template <class T, class Formula>
constexpr auto min(const detail::algebra::integer_term<T, Formula>& x,
                   const detail::algebra::integer_term<T, Formula>& y) {
    return detail::integer_extreme(detail::operation::least, x, y);
}

template <class X, detail::integer_operands<X> Y>
constexpr auto max(const X& x, const Y& y) {
    return detail::integer_extreme(detail::operation::greatest, x, y);
}

template <class T, class Formula>
constexpr auto max(const detail::algebra::integer_term<T, Formula>& x,
                   const detail::algebra::integer_term<T, Formula>& y) {
    return detail::integer_extreme(detail::operation::greatest, x, y);
}

template <detail::formula_operand Condition, detail::formula_operand Then,
          detail::formula_operand Otherwise>
    requires detail::integer_operands<Then, Otherwise> || detail::number_as_condition<Condition>
constexpr auto if_else(const Condition& condition, const Then& then, const Otherwise& otherwise) {
    return detail::integer_choice(condition, then, otherwise);
}

namespace detail::algebra {
using foregone::abs, foregone::max, foregone::min;
}  // namespace detail::algebra

}  // namespace foregone
