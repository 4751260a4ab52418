/// Counts a rule on a variable once more for each time that it has failed (dom/wdeg), so that the
/// search turns to where the trouble is.
#pragma once

#include <cstdint>

#include "../../support/intrinsics.hpp"
#include "../kernel/outline.hpp"
#include "../propagators/kinds.hpp"

namespace foregone::detail::solver {

/// It pays among many formulas: a job shop of `||`s is proven, and without it no row is found. The
/// rules over arrays each read every element, so their weights would tell nothing apart.
template <class Model>
inline constexpr bool weighs_failures = Model::has(kind::formula);

template <class Model>
constexpr std::int64_t failures_at(const Model& m, const auto& s, int variable) {
    std::int64_t total = 0;
    for (int set = 0; set != Model::part_sets; ++set)
        for (bit_set parts = m.touching[variable][set] & s.now.active[set]; parts != 0;
             parts &= parts - 1)
            total += s.meter.failures[64 * set + FOREGONE_DETAIL_LOWEST_BIT(parts)];
    return total;
}

}  // namespace foregone::detail::solver
