/// What C++ has and formulas lack. Each gives an error that says what to write instead.
#pragma once

#include "operators.hpp"

namespace foregone::detail {

template <bool Asked>
struct no_such_operation {
    static_assert(
        !Asked,
        "foregone: a formula has no roots or powers, and its bit operations need constraints.hpp. "
        "For a function of one variable, write x.map(f). Otherwise use *, <<, or a lambda.");
};

template <class... X>
constexpr auto refuse_operation(const X&... /*x*/) {
    if constexpr (((formula_for<X>::size != 0) && ...))
        refuse<no_such_operation<sizeof...(X) != 0>>();
    return refused_formula{};
}

namespace algebra {

template <class X, operands<X> Y>
constexpr auto operator&(const X& x, const Y& y) {
    return refuse_operation(x, y);
}

template <class X, operands<X> Y>
constexpr auto operator|(const X& x, const Y& y) {
    return refuse_operation(x, y);
}

template <class X, operands<X> Y>
constexpr auto operator^(const X& x, const Y& y) {
    return refuse_operation(x, y);
}

template <symbolic X>
constexpr auto operator~(const X& x) {
    return refuse_operation(x);
}

template <symbolic X>
constexpr auto sqrt(const X& x) {
    return refuse_operation(x);
}

template <class X, operands<X> Y>
constexpr auto pow(const X& x, const Y& y) {
    return refuse_operation(x, y);
}

// After a static_assert, the compiler would go on with a wrong sum. It quotes these lines.
// clang-format off
template <class X, operands<X> Y> requires(!requires { X::is_condition; })
void operator+=(X&, const Y&) = delete;  // foregone: a formula cannot be added up in a loop. Write sum(terms<N>([=](auto i) { return ...; })).
template <class X, operands<X> Y> requires(!requires { X::is_condition; })
void operator-=(X&, const Y&) = delete;  // foregone: a formula cannot be added up in a loop. Write sum(terms<N>([=](auto i) { return ...; })).
// clang-format on

}  // namespace algebra
}  // namespace foregone::detail
