/// Narrows a domain, and raises the events that follow. Each function returns whether a candidate
/// is left.
#pragma once

#include <cstdint>

#include "outline.hpp"
#include "propagator.hpp"
#include "space.hpp"

namespace foregone::detail::solver {

/// Leaves a mask with `kept`, which is fewer than it has.
template <class Model, manner M, class I, kind... Deferred, class C>
constexpr bool keep_only([[maybe_unused]] const Model& m,
                         space<Model, M, I, kinds<Deferred...>, C>& s, int variable, bit_set kept) {
    [[maybe_unused]] bool moved = false;
    if constexpr (((propagator<Deferred, Model, M>::wakes_on == event::bounds) || ...)) {
        const bit_set lost = s.now.bits[variable] ^ kept;
        moved = lost > kept || (lost & (0 - lost)) < (kept & (0 - kept));
    }
    // A fold, since a call for each would cost more than all the rest.
    (static_cast<void>(
         (propagator<Deferred, Model, M>::wakes_on == event::any ||
          (propagator<Deferred, Model, M>::wakes_on == event::bounds ? moved
                                                                     : (kept & (kept - 1)) == 0)) &&
         (s.queue.changed[static_cast<int>(Deferred)] |=
          static_cast<const data_of<propagator<Deferred, Model, M>::serves, Model>&>(m)
              .watch[variable]) != 0),
     ...);
    if (((s.now.bits[variable] = kept) & (kept - 1)) == 0)
        s.queue.variables[s.queue.size++] = variable;
    return kept != 0;
}

/// Drops the candidates outside `low` to `high`.
template <class Model, manner M, class I, kind... Deferred, class C>
constexpr bool confine(const Model& m, space<Model, M, I, kinds<Deferred...>, C>& s, int variable,
                       std::int64_t low, std::int64_t high) {
    const bit_set bits = s.now.bits[variable];
    if (bits == 0 || low > high) return low <= s.pick[variable] && s.pick[variable] <= high;
    const std::int64_t from = s.now.low[variable];
    const std::int64_t end = s.now.end[variable];
    if (end == 0) {
        if (high < from || low - from > 63) return false;
        const bit_set kept = bits & all_bits << (low > from ? low - from : 0) &
                             all_bits >> (high - from < 63 ? 63 - (high - from) : 0);
        return kept == bits || keep_only(m, s, variable, kept);
    }
    if (low <= from && high >= end - 1) return true;
    if ((low = low > from ? low : from) > (high = high < end ? high : end - 1)) return false;
    s.now.low[variable] = low;
    s.now.end[variable] = high + 1;
    (static_cast<void>(
         (propagator<Deferred, Model, M>::wakes_on != event::fixed || low == high) &&
         (s.queue.changed[static_cast<int>(Deferred)] |=
          static_cast<const data_of<propagator<Deferred, Model, M>::serves, Model>&>(m)
              .watch[variable]) != 0),
     ...);
    if (high - low < 64 && end - from > 64) s.queue.variables[s.queue.size++] = variable;
    return true;
}

/// Fixes a variable to a candidate that the immediate rules are known to allow.
constexpr bool assign(const auto& m, auto& s, int variable, std::int64_t candidate) {
    if (const bit_set bits = s.now.bits[variable]; s.now.end[variable] == 0 && bits != 0) {
        const auto place = static_cast<std::uint64_t>(candidate - s.now.low[variable]);
        const bit_set kept = place < 64 ? bits & one << place : 0;
        return kept == bits || keep_only(m, s, variable, kept);
    }
    if (!confine(m, s, variable, candidate, candidate)) return false;
    if (s.now.end[variable] != 0) s.now.end[variable] = 0, s.now.bits[variable] = one;
    return true;
}

}  // namespace foregone::detail::solver
