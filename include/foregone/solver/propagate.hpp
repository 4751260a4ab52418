/// Draws the consequences of a choice, until there are no more.
#pragma once

#include <cstdint>

#include "../support/intrinsics.hpp"
#include "crowding.hpp"
#include "look_ahead.hpp"
#include "outline.hpp"
#include "ranking.hpp"
#include "state.hpp"

namespace foregone::detail::solver {

enum class outcome : std::uint8_t { failed, open, paused };

/// Checks the groups of the lowest dirty bit.
constexpr bool check_dirty_groups(const auto& m, auto& s) {
    const int bit = FOREGONE_DETAIL_LOWEST_BIT(s.dirty_groups);
    s.dirty_groups &= s.dirty_groups - 1;
    for (int g = bit; g < m.group_count; g += 64)
        if (const int part = m.groups[g].part;
            (s.enabled[part / 64] >> part % 64 & 1) != 0 && !check_group(m, s, m.groups[g]))
            return false;
    return true;
}

/// The cheapest step that has something to do comes first. It can pause between any two.
template <class Model, class State>
constexpr outcome propagate(const Model& m, State& s, std::int64_t limit) {
    do {
        if constexpr (State::eager) {
            if (s.queued != 0) {
                if (!assign(m, s, s.queue[--s.queued])) return outcome::failed;
                continue;
            }
            if constexpr (Model::distinct_count != 0)
                if (s.dirty_groups != 0) {
                    if (!check_dirty_groups(m, s)) return outcome::failed;
                    continue;
                }
        }
        if constexpr (Model::has_formulas) {
            if (!m.formulas.narrow(m, s)) return outcome::failed;
            if (s.queued != 0 || s.dirty_groups != 0) continue;
            if constexpr (State::eager)
                if (!Model::formula_rule::prove(m, s, false)) return outcome::failed;
        }
        if constexpr (Model::objective_count != 0) {
            const place found = place_node(m, s, s.now.rank, false);
            if (found == place::worse) return outcome::failed;
            if (found == place::narrowed) continue;
        }
        return outcome::open;
    } while (s.work < limit);
    return outcome::paused;
}

}  // namespace foregone::detail::solver
