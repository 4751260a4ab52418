/// Chooses the variables in the order of declaration, which gives the rows in their order.
#pragma once

#include "choices.hpp"

namespace foregone::detail::solver {

/// The first variable from `from` that is not fixed.
template <class Space>
constexpr chosen_variable next_in_order(const Space& s, int from) {
    while (from != Space::variable_count && s.now.bits[from] == 0) ++from;
    if (from == Space::variable_count) return {no_variable, false};
    int after = from + 1;
    while (after != Space::variable_count && s.now.bits[after] == 0) ++after;
    return {from, after == Space::variable_count};
}

}  // namespace foregone::detail::solver
