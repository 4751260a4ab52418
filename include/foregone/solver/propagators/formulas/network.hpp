/// The constant data of a model's formulas: one network of terms.
#pragma once

#include <cstdint>

#include "../../../support/literal.hpp"
#include "../../../support/wide.hpp"
#include "../../kernel/meter.hpp"
#include "../../kernel/outline.hpp"
#include "../kinds.hpp"
#include "bounds.hpp"
#include "exact.hpp"
#include "terms.hpp"

namespace foregone::detail::solver {

namespace cost {

/// Bounding one term, or solving it for one operand.
inline constexpr int bound = 36;
/// One operation on exact numbers, and on those that pass 62 bits.
inline constexpr int exact_operation = 36;
inline constexpr int wide_operation = 8 * exact_operation;

}  // namespace cost

/// The numbers of one variable's domain.
struct variable_numbers {
    int direction;  ///< 1 if they never fall, -1 if they never rise, and otherwise 0.
    bool exact;     ///< They are integers within `exact_limit`.
    double slack;   ///< How far, for its size, a decimal can be from its floating-point number.
};

template <int Terms>
struct term_bounds {
    bounds at[Terms];
    bit_set binding;
    bit_set stale;     ///< An operand has changed.
    bit_set unsolved;  ///< Binding, and to be solved for its operands.
};

/// An objective depends on the variables only through its pivot: the nearest term under it that
/// has two variable operands, or is a variable.
struct pivot {
    int term;
    int direction;  ///< 1 if the objective always rises with it, -1 if it always falls, or 0.
};

/// `Size` also has the numbers of `reals` and of `outputs`.
template <class Size>
struct constant_data<kind::formula, Size> {
    static constexpr int most_terms = Size::items_of(kind::formula);
    /// Whole blocks.
    static constexpr int term_capacity =
        most_terms <= 64 ? most_terms : most_terms + (most_terms + 63) / 64;

    term terms[term_capacity];
    int span;
    bit_set watch[Size::variable_count];  ///< The block of a variable's term.
    bit_set terms_above[Size::variable_count];
    variable_numbers numbers[Size::variable_count];
    int roots[Size::all.rules + Size::all.objectives + Size::all.outputs];
    bit_set equated;  ///< The equations and their sides.
    pivot pivots[Size::all.objectives + 1];
    literal literals[most_terms];
    real reals[Size::all.reals + 1];
    term_bounds<term_capacity> first_bounds;

    /// Fills in what follows from the first `count` terms.
    constexpr void link_terms(int count) {
        for (int i = 0; i != count; ++i) {
            const term& t = terms[i];
            if (t.op != operation::constant) first_bounds.stale |= t.block;
            if (t.op == operation::variable) watch[t.left] = t.block, terms_above[t.left] = t.above;
            if (t.op == operation::equal)
                equated |= t.block | terms[t.left].block | terms[t.right].block;
        }
    }

    [[nodiscard]] constexpr term_view term_list() const { return {terms, literals, reals, span}; }

    /// Sets `count` as `evaluate` does.
    constexpr ratio<wide> wide_value(int root, const std::int64_t* codes, int& count) const {
        if constexpr (term_capacity > 16)
            if (root < 16) return wide_among<16>(root, codes, count);
        if constexpr (term_capacity > 64)
            if (root < 64) return wide_among<64>(root, codes, count);
        return wide_among<term_capacity>(root, codes, count);
    }

    /// Calls `use` with `root` and each term that it is made of, until that returns false.
    constexpr bool all_terms_in(int root, const auto& use) const {
        bool needed[term_capacity]{};
        needed[root] = true;
        for (int i = root; i >= 0; --i) {
            if (!needed[i]) continue;
            if (!use(terms[i])) return false;
            if (terms[i].op > operation::variable)
                needed[terms[i].left] = needed[terms[i].right] = true;
        }
        return true;
    }

private:
    /// A compiler builds every element of this array, so it is no larger than need be.
    template <int Room>
    constexpr ratio<wide> wide_among(int root, const std::int64_t* codes, int& count) const {
        ratio<wide> values[Room]{};
        count = evaluate_wide(term_list(), root, codes, values);
        return values[root];
    }
};

}  // namespace foregone::detail::solver
