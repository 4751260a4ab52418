/// A formula's value, worked out step by step as it was written. It is slow and simple, and shares
/// only the integers with the solver, so `verify` can check the solver with it.
#pragma once

#include <cstdint>

#include "../../support/errors.hpp"
#include "../../support/literal.hpp"
#include "../../support/wide.hpp"
#include "formula.hpp"

namespace foregone::detail {

/// `bottom` is positive, or 0 after a division by zero.
struct plain_number {
    wide top;
    wide bottom;

    friend constexpr bool operator<(const plain_number& a, const plain_number& b) {
        return a.top * b.bottom < b.top * a.bottom;
    }
};

constexpr plain_number truth(bool holds) { return {holds ? 1 : 0, 1}; }

constexpr plain_number floor_of(const plain_number& x) {
    const wide cut = x.top / x.bottom;
    return {x.top < cut * x.bottom ? cut - 1 : cut, 1};
}

constexpr plain_number sum_of(const plain_number& x, const plain_number& y) {
    if (x.bottom.bits() > 64 || y.bottom.bits() > 64) {
        if (x.bottom == y.bottom) return {x.top + y.top, x.bottom};
        return {x.top * y.bottom + y.top * x.bottom, x.bottom * y.bottom};
    }
    const std::uint64_t shared = common_factor(x.bottom.magnitude(), y.bottom.magnitude());
    const wide x_by{y.bottom.magnitude() / shared, false};
    return {x.top * x_by + y.top * wide{x.bottom.magnitude() / shared, false}, x.bottom * x_by};
}

constexpr plain_number result_of(operation op, const plain_number& x, const plain_number& y) {
    if (x.bottom == 0 || y.bottom == 0)
        return op >= operation::at_most ? truth(false) : plain_number{};
    switch (op) {
        case operation::negation:
            return {-x.top, x.bottom};
        case operation::magnitude:
            return {x.top * x.top.sign(), x.bottom};
        case operation::floor:
            return floor_of(x);
        case operation::ceiling:
            return {-floor_of({-x.top, x.bottom}).top, 1};
        case operation::opposite:
            return truth(x.top == 0);
        case operation::sum:
            return sum_of(x, y);
        case operation::difference:
            return sum_of(x, {-y.top, y.bottom});
        case operation::product:
            return {x.top * y.top, x.bottom * y.bottom};
        case operation::quotient:
            return {x.top * y.bottom * y.top.sign(), x.bottom * y.top * y.top.sign()};
        case operation::remainder:
            return y.top == 0 ? plain_number{} : plain_number{x.top % y.top, 1};
        case operation::least:
            return y < x ? y : x;
        case operation::greatest:
            return x < y ? y : x;
        case operation::at_most:
            return truth(!(y < x));
        case operation::less:
            return truth(x < y);
        case operation::equal:
            return truth(!(x < y) && !(y < x));
        default:
            return truth(x < y || y < x);
    }
}

/// `number_of(step)` returns a variable's value as a `literal`.
template <int Size, bool Condition>
constexpr plain_number plain_value_of(const algebra::formula<Size, Condition>& f,
                                      const auto& number_of) {
    plain_number stack[(Size + 1) / 2]{};
    int height = 0;
    for (const formula_step& step : f.steps) {
        if (step.op <= operation::variable) {
            const literal number = step.op == operation::constant ? step.number : number_of(step);
            stack[height++] = {number.numerator(), number.denominator()};
            continue;
        }
        const int right = height - 1;
        if (step.op >= operation::sum) --height;
        plain_number& result = stack[height - 1] =
            result_of(step.op, stack[height - 1], stack[right]);
        if (result.top.bits() > exact_bits || result.bottom.bits() > exact_bits)
            misuse("foregone: a numerator or denominator in a formula needs over 512 bits.");
    }
    return stack[0];
}

}  // namespace foregone::detail
