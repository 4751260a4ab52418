/// Turns a row that was found in any order into the earliest one that is as good.
///
/// Slot by slot, a probe searches for a row below the leader's candidate. If it finds one, that is
/// the new leader. When none is left, the slot keeps the leader's candidate, at the base.
#pragma once

#include <cstdint>

#include "candidates.hpp"
#include "descent.hpp"
#include "state.hpp"

namespace foregone::detail::solver {

/// Starts the next probe, or the propagation that must come before it. Returns false when the
/// leader is the earliest row.
template <class Model, class State>
constexpr bool probe_on(const Model& m, State& s) {
    s.depth = 0;
    s.half_count = 0;
    restore<Model>(s);
    bool fixed = false;
    for (; s.cursor != s.active_count; ++s.cursor, s.halve = false) {
        const int slot = s.active[s.cursor];
        if (s.now.open[slot] == 0) continue;
        const std::int64_t least = lowest(s, slot);
        const std::int64_t own = s.leader_pick[slot];
        if (least == own) {
            confine(m, s, slot, own, own);
            fixed = true;
        } else if (fixed) {
            s.stage = stage::committing;
            return true;
        } else {
            s.probe_end = s.halve ? least + (own - 1 - least) / 2 : own - 1;
            s.stage = stage::probing;
            s.propagating = confine(m, s, slot, least, s.probe_end);
            return true;
        }
    }
    return false;
}

/// The probe found nothing, so the base loses its range.
template <class Model, class State>
constexpr void rule_out_probe(const Model& m, State& s) {
    const int slot = s.active[s.cursor];
    restore<Model>(s);
    confine(m, s, slot, s.probe_end + 1, s.leader_pick[slot]);
    s.stage = stage::committing;
}

}  // namespace foregone::detail::solver
