/// The depth-first search below the base. It stops at each row, and can pause after any node.
///
/// A fork keeps to one slot until that has its value, so a path has at most one fork for each slot.
/// Every branch of a fork starts from the fork's saved node.
#pragma once

#include <cstdint>

#include "../support/intrinsics.hpp"
#include "branching.hpp"
#include "candidates.hpp"
#include "outline.hpp"
#include "propagate.hpp"
#include "ranking.hpp"
#include "sift.hpp"
#include "state.hpp"
#include "work.hpp"

namespace foregone::detail::solver {

enum class event : std::uint8_t { none, paused, row, exhausted };

template <class Model, class State>
constexpr void save(State& s, int level) {
    s.saved[level] = FOREGONE_DETAIL_SIBLING(s.now);
    if constexpr (Model::has_formulas) s.formulas.save(level);
}

/// Goes back to the node of the deepest fork, or with no fork to the base.
template <class Model, class State>
constexpr void restore(State& s) {
    if (!s.as_saved) {
        s.now = FOREGONE_DETAIL_SIBLING(s.depth == 0 ? s.base : s.saved[s.depth - 1]);
        if constexpr (Model::has_formulas) s.formulas.restore(s.depth - 1);
    }
    s.as_saved = false;
    s.queued = 0;
    s.dirty_groups = 0;
    s.sifted = 0;
    s.rechecking = false;
    if constexpr (State::eager) s.work += work::test + State::slots / work::copies_per_test;
}

/// Has a fork try, one by one, the candidates that its slot has at this node.
template <class State>
constexpr void offer(State& s, fork& f) {
    if constexpr (State::eager) {
        if (!s.wide[f.slot]) {
            f.base = 0;
            f.rest = s.now.open[f.slot];
            return;
        }
    }
    if constexpr (State::narrows) {
        f.low = lowest(s, f.slot);
        f.high = highest(s, f.slot);
    } else {
        f.high = s.domain[f.slot].size - 1;
    }
}

/// Tests the next run of a fork's range.
template <class Model, class State>
constexpr void refill(const Model& m, State& s, fork& f) {
    f.base = f.low;
    f.rest = first_bits(f.high - f.low < f.width ? f.high - f.low + 1 : f.width);
    f.low += f.width;
    if (f.width < 64) f.width *= 2;
    if constexpr (State::narrows) restore<Model>(s), s.as_saved = true;
    f.rest = sift(m, s, f.slot, f.base, f.rest);
}

template <class Model, class State>
constexpr void add_fork(State& s, int slot, bool last) {
    if constexpr (State::narrows) save<Model>(s, s.depth);
    const bool one_will_do = s.goal == goal::any || s.goal == goal::first || s.scouting;
    s.forks[s.depth++] = {slot,         0,         0,   0, -1, one_will_do ? short_run : 64, 0,
                          s.half_count, s.edition, last};
}

/// Completes a row: gives the slots that need no choice their first candidate, and checks exactly
/// what bounds have left open.
template <class Model, class State>
constexpr bool complete_row(const Model& m, State& s) {
    if constexpr (State::eager) {
        for (int i = 0, end = s.active_count; i != end; ++i)
            if (const int slot = s.active[i]; s.now.open[slot] != 0)
                s.value[slot] = code_of(m, s, slot, s.pick[slot] = lowest(s, slot));
        s.work += work::choice + s.active_count / work::turns_per_test;
        if constexpr (Model::has_formulas)
            if (!Model::formula_rule::prove(m, s, true)) return false;
    }
    if constexpr (Model::objective_count != 0 && (Model::has_formulas || !State::eager)) {
        standing rank{};
        return place_node(m, s, rank, true) != place::worse;
    }
    return true;
}

/// Goes on from a node that propagation has left open.
template <class Model, class State>
constexpr event expand(const Model& m, State& s) {
    if constexpr (Model::has_formulas)
        if (s.depth != 0 && s.now.open[s.forks[s.depth - 1].slot] != 0 &&
            Model::halving::go_on(m, s))
            return event::none;

    branch next{};
    if constexpr (State::eager) {
        next = s.goal == goal::all ? next_in_order(s) : most_constrained(m, s);
    } else {
        next = {s.depth == s.active_count ? no_slot : s.active[s.depth], false};
    }
    if (next.slot == no_slot) return complete_row(m, s) ? event::row : event::none;

    bool plain = true;
    if constexpr (Model::has_formulas) plain = s.formulas.now.binding == 0;
    add_fork<Model>(s, next.slot, State::eager && next.last && plain && !s.ranking);
    if constexpr (Model::has_formulas)
        if (Model::halving::begin(m, s)) return event::none;
    offer(s, s.forks[s.depth - 1]);
    s.as_saved = true;
    return event::none;
}

/// After a new leader, looks again at all that a fork has left, which may now be cut off at once.
template <class Model, class State>
constexpr bool recheck(const Model& m, State& s, fork& f) {
    f.edition = s.edition;
    std::int64_t low = f.low <= f.high ? f.low : INT64_MAX;
    std::int64_t high = f.low <= f.high ? f.high : -1;
    if (f.rest != 0) {
        low = f.base + FOREGONE_DETAIL_LOWEST_BIT(f.rest);
        if (high < 0) high = f.base + FOREGONE_DETAIL_HIGHEST_BIT(f.rest);
    }
    if constexpr (Model::has_formulas) Model::halving::cover(s, f, low, high);
    restore<Model>(s);
    s.rechecking = true;
    return confine(m, s, f.slot, low, high);
}

/// Returns whether the node is now the fork's only branch.
template <class Model, class State>
constexpr bool settle_recheck(State& s, outcome result) {
    fork& f = s.forks[s.depth - 1];
    s.rechecking = false;
    if (result == outcome::open && s.now.open[f.slot] != 0)
        return save<Model>(s, s.depth - 1), false;
    f.rest = 0;
    f.high = f.low - 1;
    s.half_count = f.floor;
    return true;
}

/// Starts the next branch of the deepest fork, or drops a fork that has none.
template <class Model, class State>
constexpr event take_branch(const Model& m, State& s) {
    fork& f = s.forks[s.depth - 1];
    if constexpr (State::narrows && Model::objective_count != 0) {
        if (f.edition != s.edition) {
            if (!(s.propagating = recheck(m, s, f))) --s.depth, s.half_count = f.floor;
            return event::none;
        }
    }
    if (f.rest == 0) {
        if (f.low <= f.high) {
            refill(m, s, f);
        } else if (s.half_count == f.floor) {
            --s.depth;
            s.as_saved = false;
        } else if constexpr (Model::has_formulas) {
            Model::halving::take_half(m, s);
        }
        return event::none;
    }

    const int slot = f.slot;
    const std::int64_t candidate = f.base + FOREGONE_DETAIL_LOWEST_BIT(f.rest);
    f.rest &= f.rest - 1;
    ++f.taken;
    s.work += work::choice;
    if constexpr (State::eager) {
        if (f.last) {
            s.value[slot] = code_of(m, s, slot, s.pick[slot] = candidate);
            s.now.open[slot] = 0;
            s.as_saved = false;
            return s.goal == goal::all || complete_row(m, s) ? event::row : event::none;
        }
        restore<Model>(s);
        s.propagating = confine(m, s, slot, candidate, candidate);
        s.sifted = slot + 1;
    } else if constexpr (State::narrows) {
        restore<Model>(s);
        s.propagating = confine(m, s, slot, candidate, candidate);
        s.value[slot] = code_of(m, s, slot, s.pick[slot] = candidate);
        s.now.open[slot] = 0;
    } else {
        const slot_domain& d = s.domain[slot];
        s.pick[slot] = candidate;
        s.value[slot] = d.step > 0 ? d.first + d.step * candidate : m.codes[d.first + candidate];
        if (s.depth == s.active_count)
            return !s.ranking || complete_row(m, s) ? event::row : event::none;
        const int next = s.active[s.depth];
        s.forks[s.depth++] = {next, 0, 0, 0, s.domain[next].size - 1, 64, 0, 0, 0, false};
    }
    return event::none;
}

template <class Model, class State>
constexpr event descend(const Model& m, State& s, std::int64_t limit) {
    event found = event::none;
    while (found == event::none && s.work < limit) {
        if constexpr (State::narrows) {
            if (s.propagating) {
                const outcome result = propagate(m, s, limit);
                if (result == outcome::paused) break;
                s.propagating = false;
                if (s.rechecking && !settle_recheck<Model>(s, result)) continue;
                if (result == outcome::open) found = expand(m, s);
                continue;
            }
        }
        found = s.depth == 0 ? event::exhausted : take_branch(m, s);
    }
    return found == event::none ? event::paused : found;
}

}  // namespace foregone::detail::solver
