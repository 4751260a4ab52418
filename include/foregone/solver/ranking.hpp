/// The bound of branch and bound: whether a node can hold a better row than the leader.
#pragma once

#include <cstdint>

#include "candidates.hpp"
#include "outline.hpp"
#include "state.hpp"
#include "work.hpp"

namespace foregone::detail::solver {

/// All the rows of a node, against the leader, by one objective.
enum class place : std::uint8_t { better, tied, worse, unknown, narrowed };

/// Whether a row of this node can come before the leader.
template <class State>
constexpr bool may_precede(const State& s) {
    if constexpr (State::narrows) {
        for (int i = 0; i != s.active_count; ++i)
            if (const int slot = s.active[i]; lowest(s, slot) != s.leader_pick[slot])
                return lowest(s, slot) < s.leader_pick[slot];
    }
    return false;
}

/// For an objective that is a lambda, all of whose slots have their value.
template <class Model>
constexpr place place_by_lambda(const Model& m, auto& s, int part) {
    const int slot = m.shapes[part].last_named;
    s.slot = slot;
    s.first = s.value[slot];
    s.step = 1;
    s.better = 0;
    s.spent[part] += work::call + 2 * work::test;
    if (s.eager) s.work += work::call + 2 * work::test;
    return Model::tests[part](m.parts, s, one, slot, slot) == 0 ? place::worse
           : s.better != 0                                      ? place::better
                                                                : place::tied;
}

/// `at_row` says that every slot has its value. Before that, `better` and `tied` may be too kind.
template <class Model, class State>
constexpr place place_by(const Model& m, State& s, int part, bool at_row) {
    bool settled = at_row;
    if constexpr (State::eager) settled = s.now.waiting[part] == 0;
    if constexpr (Model::has_formulas)
        if (m.shapes[part].form == part_form::formula)
            return Model::formula_objective::place_node(m, s, part, settled, at_row);
    if constexpr (Model::has_user_code)
        if (settled) return place_by_lambda(m, s, part);
    return place::unknown;
}

/// `worse` cuts the node off, and `narrowed` asks for more propagation and another look.
///
/// While searching, only a better row will do. A tie is then cut off too, and noted if it may be
/// earlier: probes for the earliest row follow, and they take only ties. A search that is not eager
/// has no probes, and keeps such a node.
template <class Model, class State>
constexpr place place_node(const Model& m, State& s, standing& rank, bool at_row) {
    if (!s.ranking || !s.led) return place::unknown;
    if (rank.edition != s.edition) rank = {s.edition, 0, false};
    const bool only_ties = s.stage != stage::searching;
    for (int k = rank.tied; k != Model::objective_count && !rank.ahead; ++k) {
        const place found = place_by(m, s, Model::rule_count + k, at_row);
        if (found == place::worse || found == place::narrowed) return found;
        if (found == place::unknown && !only_ties) return found;
        if (found == place::tied && rank.tied == k) ++rank.tied;
        rank.ahead = found == place::better;
    }
    if (rank.ahead) return only_ties ? place::worse : place::better;
    if (only_ties) return place::tied;
    if (!may_precede(s)) return place::worse;
    s.tie_cut = true;
    return State::eager ? place::worse : place::tied;
}

/// Makes the current row the leader of its component.
template <class Model, class State>
constexpr void lead(const Model& m, State& s) {
    for (int i = 0; i != s.active_count; ++i) {
        const int slot = s.active[i];
        s.leader[slot] = s.value[slot];
        s.leader_pick[slot] = s.pick[slot];
    }
    s.led = true;
    if constexpr (State::eager) s.work += s.active_count;
    if (!s.ranking || s.stage != stage::searching) return;
    ++s.edition;
    s.tie_cut = false;
    if constexpr (Model::has_formulas) Model::formula_objective::measure_leader(m, s);
    // The first objective now turns candidates down like a rule.
    constexpr int part = Model::rule_count;
    if constexpr (State::eager) s.tested[part / 64] |= one << part % 64;
}

}  // namespace foregone::detail::solver
