/// The operators of C++ that formulas lack. Each gives an error that says what to write instead.
#pragma once

#include "../../support/errors.hpp"
#include "formula.hpp"
#include "operators.hpp"

namespace foregone::detail {

template <class Operand>
struct no_bit_operators {
    static_assert(never<Operand>,
                  "foregone: a formula has no shifts, powers or bit operations. For a power of "
                  "two, give a variable the values one_of(1, 2, 4, 8). Otherwise use *, %, && and "
                  "||, or a lambda.");
};

template <class X>
constexpr auto refuse_bits(const X& /*x*/) {
    if constexpr (formula_for<X>::size != 0) {
        using error [[maybe_unused]] = raised<sizeof(no_bit_operators<formula_for<X>>)>;
    }
    return refused_formula{};
}

namespace algebra {

template <class X, operands<X> Y>
constexpr auto operator<<(const X& x, const Y& /*y*/) {
    return refuse_bits(x);
}

template <class X, operands<X> Y>
constexpr auto operator>>(const X& x, const Y& /*y*/) {
    return refuse_bits(x);
}

template <class X, operands<X> Y>
constexpr auto operator&(const X& x, const Y& /*y*/) {
    return refuse_bits(x);
}

template <class X, operands<X> Y>
constexpr auto operator|(const X& x, const Y& /*y*/) {
    return refuse_bits(x);
}

template <class X, operands<X> Y>
constexpr auto operator^(const X& x, const Y& /*y*/) {
    return refuse_bits(x);
}

template <symbolic X>
constexpr auto operator~(const X& x) {
    return refuse_bits(x);
}

}  // namespace algebra
}  // namespace foregone::detail
