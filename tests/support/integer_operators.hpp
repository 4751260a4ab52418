// Each operator on each pair of integer types, as data: the steps that the library makes of it, and
// the compiler's own result.
#pragma once

#include <foregone/prove.hpp>
#include <string>
#include <vector>

__extension__ using number = __int128;
using maybe_number = std::optional<number>;
using step_list = std::vector<foregone::detail::formula_step>;

/// These stand for the operands in an operator's steps.
inline constexpr auto left_operand = foregone::var<"left">(foregone::between(0, 1));
inline constexpr auto right_operand = foregone::var<"right">(foregone::between(0, 1));

struct binary_operator {
    std::string name;
    step_list steps;
    maybe_number (*oracle)(number, number);
};

step_list steps_of(const auto& formula) {
    return {std::begin(formula.steps), std::end(formula.steps)};
}

/// Each converts its operands with `integer_cast` first.
const std::vector<binary_operator>& integer_operators();
