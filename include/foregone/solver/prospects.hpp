/// Estimates whether a search in the order of declaration can end within its budget.
#pragma once

#include <cstdint>

#include "../support/intrinsics.hpp"
#include "state.hpp"
#include "work.hpp"

namespace foregone::detail::solver {

/// The estimate is only trusted within this factor.
inline constexpr int estimate_margin = 4;

/// The share of the tree that is done, if the branches of each fork are alike.
constexpr double share_done(const auto& s) {
    double done = 0;
    double weight = 1;
    for (int level = 0; level != s.depth && weight > 0x1p-100; ++level) {
        const fork& f = s.forks[level];
        const std::int64_t left =
            FOREGONE_DETAIL_BIT_COUNT(f.rest) + (f.low <= f.high ? f.high - f.low + 1 : 0);
        // Where rules turn most candidates down, the place in the domain is the better guide.
        const double size = static_cast<double>(s.domain[f.slot].size);
        const double by_place = (size - static_cast<double>(left) - 1) / size;
        const double branches = static_cast<double>(f.taken + left + (f.taken == 0 ? 1 : 0));
        const double by_branch = static_cast<double>(f.taken - 1) / branches;
        if (f.taken > 1 || by_place > 0)
            done += weight * (by_place > by_branch ? by_place : by_branch);
        weight /= branches;
    }
    return done;
}

constexpr bool is_hopeless(const auto& s, std::uint64_t budget) {
    const auto spent = static_cast<double>(s.work) / work::per_node;
    const auto allowed = static_cast<double>(budget);
    return spent > estimate_margin * allowed * share_done(s);
}

}  // namespace foregone::detail::solver
