/// Narrows a domain, and wakes the propagators that watch it. Each function returns whether a
/// candidate is left.
///
/// Waking is a fold over the kinds, since a call for each would cost more than all the rest.
#pragma once

#include "store.hpp"

namespace foregone::detail::solver {

/// Leaves a mask with `kept`, which has fewer candidates.
template <class Model, manner Manner, kind... Watcher>
constexpr bool keep_only([[maybe_unused]] const Model& m, store<Model, Manner, Watcher...>& s,
                         int variable, bit_set kept) {
    [[maybe_unused]] event raised = (kept & (kept - 1)) == 0 ? event::fixed : event::any;
    if constexpr (((data_of<Watcher, Model>::wakes_on == event::bounds) || ...))
        if (const bit_set lost = s.now.mask[variable] ^ kept;
            raised == event::any && (lost > kept || (lost & (0 - lost)) < (kept & (0 - kept))))
            raised = event::bounds;
    ((raised <= data_of<Watcher, Model>::wakes_on
          ? s.queue.changed[static_cast<int>(Watcher)] |=
            static_cast<const data_of<Watcher, Model>&>(m).watch[variable]
          : 0),
     ...);
    if (((s.now.mask[variable] = kept) & (kept - 1)) == 0)
        s.queue.variables[s.queue.size++] = variable;
    return kept != 0;
}

/// Drops the candidates outside `low` to `high`.
template <class Model, manner Manner, kind... Watcher>
constexpr bool confine(const Model& m, store<Model, Manner, Watcher...>& s, int variable,
                       std::int64_t low, std::int64_t high) {
    const bit_set mask = s.now.mask[variable];
    if (mask == 0 || low > high)
        return low <= s.candidate[variable] && s.candidate[variable] <= high;
    const std::int64_t base = s.now.base[variable];
    const std::int64_t end = s.now.end[variable];
    if (end == 0) {
        if (high < base || low - base > 63) return false;
        const bit_set kept = mask & all_bits << (low > base ? low - base : 0) &
                             all_bits >> (high - base < 63 ? 63 - (high - base) : 0);
        return kept == mask || keep_only(m, s, variable, kept);
    }
    if (low <= base && high >= end - 1) return true;
    if (low < base) low = base;
    if (high >= end) high = end - 1;
    if (low > high) return false;
    s.now.base[variable] = low;
    s.now.end[variable] = high + 1;
    ((data_of<Watcher, Model>::wakes_on != event::fixed || low == high
          ? s.queue.changed[static_cast<int>(Watcher)] |=
            static_cast<const data_of<Watcher, Model>&>(m).watch[variable]
          : 0),
     ...);
    if (high - low < 64 && end - base > 64) s.queue.variables[s.queue.size++] = variable;
    return true;
}

/// Wakes all the propagators that watch a variable.
template <class Model, manner Manner, kind... Watcher>
constexpr void wake_watchers([[maybe_unused]] const Model& m,
                             [[maybe_unused]] store<Model, Manner, Watcher...>& s,
                             [[maybe_unused]] int variable) {
    ((s.queue.changed[static_cast<int>(Watcher)] |=
      static_cast<const data_of<Watcher, Model>&>(m).watch[variable]),
     ...);
}

/// Leaves an open variable the bits of `kept`, as candidates from `base`. They have passed the
/// rules that are due, so a range becomes a mask with no further test.
template <class Model, manner Manner, kind... Watcher>
constexpr bool keep_tested(const Model& m, store<Model, Manner, Watcher...>& s, int variable,
                           std::int64_t base, bit_set kept) {
    if constexpr (Manner == manner::guarded)
        if (s.now.checked == variable) ++s.now.checked;
    if (s.now.end[variable] == 0) {
        kept = kept << (base - s.now.base[variable]) & s.now.mask[variable];
        return kept == s.now.mask[variable] || keep_only(m, s, variable, kept);
    }
    s.now.base[variable] = base;
    s.now.end[variable] = 0;
    wake_watchers(m, s, variable);
    return keep_only(m, s, variable, kept);
}

}  // namespace foregone::detail::solver
