/// What a brancher offers, and the engine tries.
#pragma once

#include <cstdint>

#include "../kernel/outline.hpp"

namespace foregone::detail::solver {

/// The candidates of a variable from `low` to `high`: as one branch or, with a `width`, one by one
/// after that many at a time have been tested.
struct choice {
    std::uint32_t low;
    std::uint32_t high;
    int width;
};

constexpr choice choice_of(std::int64_t low, std::int64_t high, int width = 0) {
    return {static_cast<std::uint32_t>(low), static_cast<std::uint32_t>(high), width};
}

/// The choices that are left, for all choice points.
template <int Capacity>
struct choice_stack {
    int size;
    choice at[Capacity];
};

/// It keeps to one variable until that is fixed, so a path has at most one for each. Left to try
/// are the bits of `rest`, as candidates from `base`, and then the stack's choices above `floor`.
struct choice_point {
    int variable;
    bit_set rest;
    std::int64_t base;
    int floor;
    int edition;  ///< Of the incumbent that its node was last compared with.
    bool last;    ///< Each candidate that is allowed completes a row.
};

inline constexpr int no_variable = -1;
/// In place of a variable, a choice point may have the order of two tasks. Or it first tries all
/// tasks at their earliest, and then goes on as if it had not.
inline constexpr int by_order = -2;
inline constexpr int by_dive = -3;
inline constexpr int by_split = -4;  ///< Of a variable, which is then chosen afresh.

struct chosen_variable {
    int variable;
    bool last;  ///< No other needs a choice.
};

}  // namespace foregone::detail::solver
