/// A model's formulas, as the rest of the solver sees them.
#pragma once

#include <cstdint>

#include "../../support/intrinsics.hpp"
#include "../../support/literal.hpp"
#include "../../support/wide.hpp"
#include "../outline.hpp"
#include "exact.hpp"
#include "halving.hpp"
#include "narrow.hpp"
#include "objective.hpp"
#include "rule.hpp"
#include "terms.hpp"
#include "variables.hpp"

namespace foregone::detail::solver {

template <int Terms, int Slots, int Objectives, int Reals>
struct network {
    using rule = formula_rule;
    using objective = formula_objective;
    using splitting = halving;

    /// Whole blocks.
    static constexpr int capacity = Terms <= 64 ? Terms : Terms + (Terms + 63) / 64;

    struct state {
        /// Deeper forks start from the bounds of this one. It keeps the size of a search in
        /// proportion to the terms, and not to the terms times the slots.
        static constexpr int levels = Slots < 12 ? Slots : 12;

        term_bounds<capacity> now;
        bit_set watched;  ///< The objectives.
        contest race;
        leading leader[Objectives + 1];
        term_bounds<capacity> base;
        term_bounds<capacity> saved[levels];
        bit_set variables;

        constexpr void save(int level) {
            if (level < levels) saved[level] = FOREGONE_DETAIL_SIBLING(now);
        }

        constexpr void restore(int level) {
            now = FOREGONE_DETAIL_SIBLING(level < 0 ? base
                                                    : saved[level < levels ? level : levels - 1]);
            if (level >= levels) now.stale |= variables;
        }
    };

    term terms[capacity];
    int span;
    bit_set block_of[Slots];
    bit_set above[Slots];
    slot_numbers numbers[Slots];
    bit_set equated;  ///< The equations and their sides.
    /// For each objective, the nearest term under it that has two variable operands, or none.
    int pivots[Objectives + 1];
    literal literals[Terms];
    real reals[Reals + 1];
    term_bounds<capacity> start;

    /// Fills in what follows from the first `count` terms.
    constexpr void link_up(int count) {
        for (int i = 0; i != count; ++i) {
            const term& t = terms[i];
            if (t.op != operation::constant) start.stale |= t.block;
            if (t.op == operation::variable) block_of[t.left] = t.block, above[t.left] = t.above;
            if (t.op == operation::equal)
                equated |= t.block | terms[t.left].block | terms[t.right].block;
        }
    }

    [[nodiscard]] constexpr term_view view() const { return {terms, literals, reals, span}; }

    constexpr bool narrow(const auto& m, auto& s) const { return narrow_terms(m, s); }

    /// Equations pin variables down and the objective gives a bound, so their variables go first.
    [[nodiscard]] constexpr bit_set urgent_terms(const auto& m, const auto& s) const {
        const int focus = halving::focus(m, s);
        return (equated & s.formulas.now.binding) | (focus < 0 ? 0 : terms[focus].block);
    }

    /// Sets `count` as `evaluate` does.
    constexpr ratio<wide> wide_value(int root, const std::int64_t* codes, int& count) const {
        if constexpr (capacity > 16)
            if (root < 16) return wide_among<16>(root, codes, count);
        if constexpr (capacity > 64)
            if (root < 64) return wide_among<64>(root, codes, count);
        return wide_among<capacity>(root, codes, count);
    }

private:
    /// A compiler builds every element of this array, so it is no larger than need be.
    template <int Size>
    constexpr ratio<wide> wide_among(int root, const std::int64_t* codes, int& count) const {
        ratio<wide> values[Size]{};
        count = evaluate_wide(view(), root, codes, values);
        return values[root];
    }
};

}  // namespace foregone::detail::solver
