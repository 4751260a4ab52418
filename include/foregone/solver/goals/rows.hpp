/// The rows of a solved node: all the ways to complete the variables that are not fixed.
#pragma once

#include <cstdint>

#include "../../support/intrinsics.hpp"
#include "../kernel/domains.hpp"
#include "goal.hpp"

namespace foregone::detail::solver {

constexpr std::uint64_t rows_in_node(const auto& s) {
    std::uint64_t rows = 1;
    for (int i = 0, end = s.scope_size; i != end; ++i)
        if (s.now.bits[s.scope[i]] != 0)
            rows = times(rows, static_cast<std::uint64_t>(candidates_left(s, s.scope[i])));
    return rows;
}

/// Moves `s.pick` and `s.value` on to the next row, as an odometer does. Returns false after the
/// last.
constexpr bool next_row(const auto& m, auto& s) {
    for (int i = s.scope_size; i-- != 0;) {
        const int v = s.scope[i];
        if (s.now.bits[v] == 0) continue;
        std::int64_t& pick = s.pick[v];
        const bool wraps = pick == highest(s, v);
        pick = wraps ? lowest(s, v)
               : s.now.end[v] != 0
                   ? pick + 1
                   : pick + 1 +
                         FOREGONE_DETAIL_LOWEST_BIT(s.now.bits[v] >> (pick - s.now.low[v]) >> 1);
        s.value[v] = code_of(m, s, v, pick);
        if (!wraps) return true;
    }
    return false;
}

}  // namespace foregone::detail::solver
