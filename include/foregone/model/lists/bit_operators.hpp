/// `&`, `|`, `^`, `~` and `count_ones` of whole numbers, in two's complement.
#pragma once

#include "../../solver/constraints/bits/bit_propagator.hpp"
#include "../evaluation/plain_value.hpp"
#include "../formulas/misuses.hpp"

namespace foregone {
namespace detail {

template <std::uint32_t Needs>
struct plain_bits {
    static constexpr plain_number result(const formula_step& step, const plain_number& x,
                                         const plain_number& y) {
        if (x.bottom == 0 || y.bottom == 0) return {};
        switch (step.op) {
            case operation::bit_and:
                return {x.top & y.top, 1};
            case operation::bit_or:
                return {flipped(flipped(x.top) & flipped(y.top)), 1};
            case operation::bit_xor:
                return {(x.top & flipped(y.top)) + (flipped(x.top) & y.top), 1};
            case operation::bit_count:
                return x.top.sign() < 0 ? plain_number{} : plain_number{ones_in(x.top), 1};
            case operation::truncation:
                return {x.top / x.bottom, 1};
            default:
                const wide size = wide{1}.shifted(step.facts.rows);
                const wide least = step.facts.columns != 0 ? -size / 2 : 0;
                const wide periods = floor_of({x.top - least, size}).top;
                if (step.op == operation::fitting && periods.sign() != 0) return {};
                return {x.top - periods * size, 1};
        }
    }

private:
    static constexpr wide flipped(const wide& x) { return -x - 1; }

    static constexpr int ones_in(wide x) {
        int ones = 0;
        while (x.sign() != 0)
            ones += FOREGONE_DETAIL_BIT_COUNT((x % 0x1'0000).magnitude()), x = x / 0x1'0000;
        return ones;
    }
};

template <class... X>
constexpr auto on_bits(operation op, solver::integer_type type, const X&... x) {
    return elementwise < false,
           on_lists | on_steps |
               needs < solver::kind::bits >>
                   (compound_step(op, sizeof...(X),
                                  {0, type.bits, type.is_signed ? 1 : 0, {}, true, false}),
                    as_formula(x)...);
}

/// It subsumes the constraint of the operators in misuses.hpp, so that those give way.
template <class Y, class X>
concept bit_operands = operands<Y, X> && true;  // NOLINT(readability-simplify-boolean-expr)

namespace algebra {

template <class X, bit_operands<X> Y>
constexpr auto operator&(const X& x, const Y& y) {
    return on_bits(operation::bit_and, {}, x, y);
}

template <class X, bit_operands<X> Y>
constexpr auto operator|(const X& x, const Y& y) {
    return on_bits(operation::bit_or, {}, x, y);
}

template <class X, bit_operands<X> Y>
constexpr auto operator^(const X& x, const Y& y) {
    return on_bits(operation::bit_xor, {}, x, y);
}

template <symbolic X>
    requires bit_operands<X, X>
constexpr auto operator~(const X& x) {
    return on_bits(operation::bit_xor, {}, x, -1);
}

}  // namespace algebra
}  // namespace detail

/// How many bits are 1. A negative number has no such count.
template <detail::list_operand X>
constexpr auto count_ones(const X& x) {
    return detail::on_bits(detail::operation::bit_count, {}, x);
}

}  // namespace foregone
