/// A whole search: its stages, and what each goal does with a row. See docs/solver.md.
#pragma once

#include <cstdint>

#include "../support/intrinsics.hpp"
#include "candidates.hpp"
#include "crowding.hpp"
#include "descent.hpp"
#include "earliest.hpp"
#include "outline.hpp"
#include "prepare.hpp"
#include "propagate.hpp"
#include "ranking.hpp"
#include "state.hpp"
#include "structure.hpp"

namespace foregone::detail::solver {

/// A count stops here, and is then known only to be too large.
inline constexpr std::uint64_t countless = UINT64_MAX;

constexpr std::uint64_t times(std::uint64_t a, std::uint64_t b) {
    return (a | b) >> 32 != 0 && a != 0 && b > countless / a ? countless : a * b;
}

/// Gives a fresh or a prepared state its query.
template <solvable_model Model, class State>
constexpr void begin(const Model& m, State& s, goal wanted,
                     const selection<Model::rule_count, Model::slot_count>& part = {}) {
    s.goal = wanted;
    select(m, s, part);
    if (wanted == goal::best)
        for (int k = Model::rule_count; k != Model::part_count; ++k)
            s.enabled[k / 64] |= one << k % 64;
}

/// Sets up the root's propagation. Returns false if there is plainly no row.
template <class Model, class State>
constexpr bool plant_root(const Model& m, State& s) {
    if constexpr (Model::distinct_count != 0)
        for (int g = 0; g != m.group_count; ++g)
            if (const int part = m.groups[g].part;
                (s.enabled[part / 64] >> part % 64 & 1) != 0 && outnumbered(m, s, m.groups[g]))
                return false;
    if constexpr (State::eager && Model::has_element_rules) limit_supports(s);
    if constexpr (State::narrows) {
        for (int slot = State::slots; slot-- != 0;) {
            const bit_set open = s.now.open[slot];
            if (s.absent[slot]) {
                s.now.open[slot] = 0;
            } else if (open == 0) {
                return false;
            } else if (State::eager && (open & (open - 1)) == 0) {
                s.queue[s.queued++] = slot;
            }
        }
    }
    if constexpr (State::eager) {
        count_parts(m, s);
        if constexpr (Model::has_user_code) find_dependents(m, s);
        if (m.group_count != 0) s.dirty_groups = first_bits(m.group_count);
    }
    if constexpr (Model::has_formulas) return Model::formula_rule::impose(m, s);
    return true;
}

/// Begins the search of the current component.
template <class Model, class State>
constexpr void enter_component(const Model& m, State& s) {
    s.active_count = 0;
    for (int slot = 0; slot != State::slots; ++slot)
        if (!s.absent[slot] && s.component[slot] == s.current) s.active[s.active_count++] = slot;
    s.ranking =
        s.goal == goal::best && !s.scouting && s.component_of_part[Model::rule_count] == s.current;
    s.tested[Model::rule_count / 64] &= ~(one << Model::rule_count % 64);
    s.led = s.tie_cut = false;
    s.subtotal = 0;
    s.depth = s.half_count = 0;
    s.stage = stage::searching;
    if constexpr (State::narrows) {
        restore<Model>(s);
        s.propagating = true;
    } else {
        s.propagating = s.active_count == 0;
        if (!s.propagating) expand(m, s);
    }
}

template <class Model, class State>
constexpr void set_base(State& s) {
    s.base = FOREGONE_DETAIL_SIBLING(s.now);
    if constexpr (State::eager && Model::has_element_rules)
        if (!s.supports.lasting) limit_supports(s);
    if constexpr (Model::has_formulas) s.formulas.base = FOREGONE_DETAIL_SIBLING(s.formulas.now);
}

template <class Model, class State>
constexpr void leave_root(const Model& m, State& s) {
    s.component_count = 1;
    if constexpr (State::narrows) set_base<Model>(s);
    if constexpr (State::eager) {
        for (int slot = 0; slot != State::slots; ++slot)
            if (s.now.open[slot] == 0)
                s.leader[slot] = s.value[slot], s.leader_pick[slot] = s.pick[slot];
        if (s.goal != goal::all) find_components(m, s);
    }
    // One component with no row must not wait for the whole search of another.
    s.scouting = s.component_count != 1 && (s.goal == goal::count || s.goal == goal::best);
    if (s.component_count != 1) s.reporting = false;
    s.total = 1;
    enter_component(m, s);
}

/// The objectives see the best row even if there was nothing to compare it with, so that a fault in
/// one of them always shows.
template <class Model, class State>
constexpr void try_objectives(const Model& m, State& s) {
    for (int slot = 0; slot != State::slots; ++slot) s.value[slot] = s.leader[slot];
    if constexpr (Model::has_formulas) Model::formula_objective::is_defined(m, s);
    if constexpr (Model::has_user_code)
        for (int part = Model::rule_count; part != Model::part_count; ++part)
            if (m.shapes[part].form == part_form::whole) place_by_lambda(m, s, part);
}

/// The current component has given all that is asked of it.
template <class Model, class State>
constexpr void leave_component(const Model& m, State& s) {
    if (s.goal == goal::count && !s.scouting) s.total = times(s.total, s.subtotal);
    if (++s.current == s.component_count && s.scouting) s.current = 0, s.scouting = false;
    if (s.current != s.component_count) return enter_component(m, s);
    s.found = true;
    s.stage = stage::finished;
    if constexpr (Model::objective_count != 0)
        if (s.goal == goal::best) try_objectives(m, s);
}

/// The leader is as good as a row can be. An eager search must still make it the earliest.
template <class Model, class State>
constexpr void settle_order(const Model& m, State& s, bool may_be_late) {
    if constexpr (State::eager) {
        s.cursor = 0;
        s.halve = false;
        if (may_be_late && probe_on(m, s)) return;
    }
    leave_component(m, s);
}

/// Counts all the rows that differ from this one only in slots that need no choice.
template <class State>
constexpr void count_rows(State& s) {
    std::uint64_t rows = 1;
    if constexpr (State::eager) {
        if (s.depth != 0 && s.forks[s.depth - 1].last && !s.reporting) {
            bit_set& rest = s.forks[s.depth - 1].rest;
            rows += static_cast<std::uint64_t>(FOREGONE_DETAIL_BIT_COUNT(rest));
            rest = 0;
        }
        for (int i = 0, end = s.active_count; i != end; ++i)
            if (s.now.open[s.active[i]] != 0)
                rows = times(rows, static_cast<std::uint64_t>(candidates_left(s, s.active[i])));
    }
    s.subtotal = rows > countless - s.subtotal ? countless : s.subtotal + rows;
}

template <class Model, class State>
constexpr void take_row(const Model& m, State& s) {
    if (s.goal == goal::any || s.scouting) return leave_component(m, s);
    lead(m, s);
    if (s.stage == stage::searching) {
        if (!s.ranking) settle_order(m, s, true);
    } else if constexpr (State::eager) {
        s.halve = s.wide[s.active[s.cursor]];
        if (!probe_on(m, s)) leave_component(m, s);
    }
}

template <class Model, class State>
constexpr void take_end(const Model& m, State& s) {
    if (s.stage == stage::probing) {
        if constexpr (State::eager) rule_out_probe(m, s);
    } else if (s.led) {
        settle_order(m, s, s.tie_cut);
    } else if (s.subtotal != 0) {
        leave_component(m, s);
    } else {
        s.stage = stage::finished;
    }
}

/// Propagates at the base, and goes on from there if that ends.
template <class Model, class State>
constexpr void propagate_base(const Model& m, State& s, [[maybe_unused]] std::int64_t limit) {
    if constexpr (State::narrows) {
        const outcome result = propagate(m, s, limit);
        if (result == outcome::failed) s.stage = stage::finished;
        if (result != outcome::open) return;
    }
    if (s.stage == stage::rooting) return leave_root(m, s);
    if constexpr (State::eager) {
        set_base<Model>(s);
        if (!probe_on(m, s)) leave_component(m, s);
    }
}

/// Searches until `work` reaches `limit`, or to the end, or to a row that the goal reports, which
/// is then in `value`. The answer is in `found`, `total` and `leader`, or in `mistake`.
template <solvable_model Model, class State>
constexpr event search(const Model& m, State& s, std::int64_t limit) {
    while (s.stage != stage::finished && s.mistake.kind == fault::none) {
        if (s.work >= limit) return event::paused;
        if (s.stage == stage::searching || s.stage == stage::probing) {
            event found = event::row;
            if (State::narrows || !s.propagating) {
                found = descend(m, s, limit);
            } else {
                s.propagating = false;
            }
            if (found == event::exhausted) {
                take_end(m, s);
            } else if (found == event::row) {
                if (s.goal == goal::all) return found;
                if (s.goal != goal::count || s.scouting) {
                    take_row(m, s);
                } else if (count_rows(s); s.reporting) {
                    return found;
                }
            }
        } else if (s.stage < stage::prepared) {
            prepare_some(m, s);
        } else if (s.stage != stage::prepared) {
            propagate_base(m, s, limit);
        } else if (s.goal == goal::prepare) {
            break;
        } else {
            s.stage = plant_root(m, s) ? stage::rooting : stage::finished;
        }
    }
    return event::exhausted;
}

}  // namespace foregone::detail::solver
