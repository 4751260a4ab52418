/// Branches on half of a slot's range at a time, so that bounds can rule out many values at once.
#pragma once

#include <cstdint>

#include "../branching.hpp"
#include "../candidates.hpp"
#include "../descent.hpp"
#include "../outline.hpp"
#include "../state.hpp"
#include "bounds.hpp"

namespace foregone::detail::solver {

/// The half that promises more goes first, since a good leader cuts the most off. The lower half is
/// tried at once unless it promises less than the whole.
struct contest {
    enum : std::uint8_t { none, lower_half, upper_half } tried;
    int term;      ///< The objective's.
    double rival;  ///< The bound of the whole, or then of the lower half.
};

struct halving {
    /// Halving takes two nodes a value where nothing is ruled out, so this few are just tried.
    static constexpr std::int64_t few_candidates = 3;

    /// The term of the first objective that is a formula and still open, or -1.
    template <class Model, class State>
    static constexpr int focus(const Model& m, const State& s) {
        if (!s.ranking || s.stage != stage::searching) return -1;
        const int tied = s.now.rank.edition == s.edition ? s.now.rank.tied : 0;
        for (int part = Model::rule_count + tied; part < Model::part_count; ++part) {
            if (State::eager ? s.now.waiting[part] == 0 : m.shapes[part].last_named < s.depth - 1)
                continue;
            return m.shapes[part].form == part_form::formula ? m.shapes[part].index : -1;
        }
        return -1;
    }

    /// Halves the slot of the deepest fork at this node, if that can rule something out.
    static constexpr bool begin(const auto& m, auto& s) {
        const int slot = s.forks[s.depth - 1].slot;
        const bit_set reasons = s.formulas.now.binding | (s.ranking ? s.formulas.watched : 0);
        if ((m.formulas.above[slot] & reasons) == 0 || candidates_left(s, slot) <= few_candidates)
            return false;
        const std::int64_t low = lowest(s, slot);
        const std::int64_t high = highest(s, slot);
        const std::int64_t middle = low + (high - low) / 2;
        s.halves[s.half_count++] = span_of(middle + 1, high);
        const int term = focus(m, s);
        s.formulas.race = {};
        if (term >= 0 && s.formulas.now.at[term].known)
            s.formulas.race = {contest::lower_half, term, s.formulas.now.at[term].low};
        s.propagating = confine(m, s, slot, low, middle);
        s.work += work::choice;
        return true;
    }

    /// A half has been propagated, and its slot has no value yet. Returns false if the slot needs
    /// no more choices.
    template <class Model, class State>
    static constexpr bool go_on(const Model& m, State& s) {
        fork& f = s.forks[s.depth - 1];
        if (const contest race = s.formulas.race;
            race.tried != contest::none && s.formulas.now.at[race.term].low > race.rival) {
            const double own = s.formulas.now.at[race.term].low;
            const span postponed = span_of(lowest(s, f.slot), highest(s, f.slot));
            take_half(m, s);
            s.halves[s.half_count++] = postponed;
            if (race.tried == contest::lower_half)
                s.formulas.race = {contest::upper_half, race.term, own};
            return true;
        }
        if (begin(m, s)) return true;
        if (State::eager && s.goal != goal::all && s.now.live[f.slot] == 0 &&
            (m.formulas.above[f.slot] & s.formulas.now.binding) == 0) {
            s.now.live[f.slot] = set_free;
            return false;
        }
        offer(s, f);
        return true;
    }

    template <class Model>
    static constexpr void take_half(const Model& m, auto& s) {
        const span half = s.halves[--s.half_count];
        restore<Model>(s);
        s.formulas.race = {};
        s.propagating = confine(m, s, s.forks[s.depth - 1].slot, half.low, half.high);
        s.work += work::choice;
    }

    /// Widens `low` and `high` to the halves that a fork has left.
    static constexpr void cover(const auto& s, const fork& f, std::int64_t& low,
                                std::int64_t& high) {
        for (int i = f.floor; i != s.half_count; ++i) {
            if (s.halves[i].low < low) low = s.halves[i].low;
            if (s.halves[i].high > high) high = s.halves[i].high;
        }
    }

private:
    static constexpr span span_of(std::int64_t low, std::int64_t high) {
        return {static_cast<std::uint32_t>(low), static_cast<std::uint32_t>(high)};
    }
};

}  // namespace foregone::detail::solver
