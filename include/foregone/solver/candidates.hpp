/// Reads and narrows the candidates of one slot.
#pragma once

#include <cstdint>

#include "../support/intrinsics.hpp"
#include "outline.hpp"

namespace foregone::detail::solver {

constexpr std::int64_t code_of(const auto& m, const auto& s, int slot, std::int64_t candidate) {
    const slot_domain& d = s.domain[slot];
    if constexpr (requires { s.pool.codes; })
        if (d.step == slot_domain::pooled) return s.pool.codes[d.first + candidate];
    return d.step > 0 ? d.first + d.step * candidate : m.codes[d.first + candidate];
}

/// Makes the bits of `candidates` stand for those of `slot` from `base`, in the tests that follow.
constexpr void aim(const auto& m, auto& s, int slot, std::int64_t base, bit_set candidates) {
    const slot_domain& d = s.domain[slot];
    s.slot = slot;
    if (d.step > 0) {
        s.first = d.first + d.step * base;
        s.step = d.step;
        return;
    }
    s.step = 0;
    const std::int64_t first = d.first + base;
    if constexpr (requires { s.pool.codes; })
        if (d.step == slot_domain::pooled)
            for (int b = 0; candidates != 0; candidates &= candidates - 1)
                b = FOREGONE_DETAIL_LOWEST_BIT(candidates), s.listed[b] = s.pool.codes[first + b];
    for (int b = 0; candidates != 0; candidates &= candidates - 1)
        b = FOREGONE_DETAIL_LOWEST_BIT(candidates), s.listed[b] = m.codes[first + b];
}

constexpr std::int64_t lowest(const auto& s, int slot) {
    return s.now.open[slot] == 0 ? s.pick[slot]
           : s.wide[slot]        ? s.now.low[slot]
                                 : FOREGONE_DETAIL_LOWEST_BIT(s.now.open[slot]);
}

constexpr std::int64_t highest(const auto& s, int slot) {
    return s.now.open[slot] == 0 ? s.pick[slot]
           : s.wide[slot]        ? s.now.high[slot]
                                 : FOREGONE_DETAIL_HIGHEST_BIT(s.now.open[slot]);
}

/// For a slot with no value yet.
constexpr std::int64_t candidates_left(const auto& s, int slot) {
    return s.wide[slot] ? s.now.high[slot] - s.now.low[slot] + 1
                        : FOREGONE_DETAIL_BIT_COUNT(s.now.open[slot]);
}

/// Leaves a narrow slot with `kept`, which is fewer than it has. Returns whether any are left.
template <class Model, class State>
constexpr bool shrink(const Model& m, State& s, int slot, bit_set kept) {
    s.now.open[slot] = kept;
    if constexpr (Model::has_formulas) s.formulas.now.stale |= m.formulas.block_of[slot];
    if constexpr (State::eager) {
        if constexpr (Model::distinct_count != 0) s.dirty_groups |= m.groups_of[slot];
        if ((kept & (kept - 1)) == 0) s.queue[s.queued++] = slot;
    }
    return kept != 0;
}

/// Drops the candidates outside `low` to `high`, which are within the domain unless `low > high`.
/// Returns whether any are left.
template <class Model, class State>
constexpr bool confine(const Model& m, State& s, int slot, std::int64_t low, std::int64_t high) {
    const bit_set open = s.now.open[slot];
    if (open == 0 || low > high) return low <= s.pick[slot] && s.pick[slot] <= high;
    if (!s.wide[slot]) {
        const bit_set kept = open & all_bits << low & all_bits >> (63 - high);
        return kept == open || shrink(m, s, slot, kept);
    }
    if (low <= s.now.low[slot] && high >= s.now.high[slot]) return true;
    low = low > s.now.low[slot] ? s.now.low[slot] = low : s.now.low[slot];
    high = high < s.now.high[slot] ? s.now.high[slot] = high : s.now.high[slot];
    if constexpr (Model::has_formulas) s.formulas.now.stale |= m.formulas.block_of[slot];
    if constexpr (State::eager)
        if (low == high) s.queue[s.queued++] = slot;
    return low <= high;
}

/// Whether `other` has its value while `slot` is being tested.
template <class State>
constexpr bool has_value(const State& s, int other, [[maybe_unused]] int slot) {
    if constexpr (State::eager) {
        return s.now.open[other] == 0 && !s.absent[other];
    } else {
        return other < slot && !s.absent[other];
    }
}

}  // namespace foregone::detail::solver
