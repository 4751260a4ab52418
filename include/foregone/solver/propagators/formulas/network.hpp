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
inline constexpr std::int64_t bound = 36;
/// One operation on exact numbers, and on those that pass 62 bits.
inline constexpr std::int64_t exact_operation = 36;
inline constexpr std::int64_t wide_operation = 8 * exact_operation;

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
    static constexpr int steps = Size::items_of(kind::formula);
    /// This many sums can be made again with like terms cancelled. Each takes up to five more
    /// terms: a product and its factor, a sum and its constant, and a 0 to compare with.
    static constexpr int spare_sums = steps / 16 + 1;
    static constexpr int most_terms = steps + 5 * spare_sums;
    /// Whole blocks.
    static constexpr int term_capacity =
        most_terms <= 64 ? most_terms : most_terms + (most_terms + 63) / 64;

    term terms[term_capacity];
    int span;
    bit_set watch[Size::variable_count];  ///< The blocks of the terms that read its domain.
    bit_set terms_above[Size::variable_count];
    variable_numbers numbers[Size::variable_count];
    int roots[Size::all.rules + Size::all.objectives + Size::all.outputs];
    bit_set equated;  ///< The equations and their sides.
    pivot pivots[Size::all.objectives + 1];
    literal literals[most_terms];
    real reals[Size::all.reals + 1];
    compound compounds[Size::parts_of(kind::lists) != 0 ? most_terms : spare_sums];
    operand operands[Size::parts_of(kind::lists) != 0 ? 3 * steps : steps + 1];
    int compound_count;
    term_bounds<term_capacity> first_bounds;

    [[nodiscard]] constexpr term_view term_list() const {
        return {terms, literals, reals, compounds, operands, span};
    }

    [[nodiscard]] constexpr bit_set blocks_of(int variable) const { return watch[variable]; }

    /// Marks `root` and each term that it is made of.
    constexpr void mark_terms_in(int root, bool* marked) const {
        marked[root] = true;
        for (int i = root; i >= 0; --i)
            if (!marked[i] || terms[i].op <= operation::variable) {
                continue;
            } else if (terms[i].op < operation::total) {
                marked[terms[i].left] = marked[terms[i].right] = true;
            } else {
                const compound& c = compounds[terms[i].left];
                for (int k = c.first; k != c.first + c.count; ++k)
                    if (operands[k].factor != 0) marked[operands[k].term] = true;
            }
    }

    /// Calls `use` with each of those, until that returns false.
    constexpr bool all_terms_in(int root, const auto& use) const {
        bool marked[term_capacity]{};
        mark_terms_in(root, marked);
        for (int i = root; i >= 0; --i)
            if (marked[i] && !use(terms[i])) return false;
        return true;
    }

    /// The variable that a term reads itself, or -1.
    [[nodiscard]] constexpr int variable_in(const term& t) const {
        return t.op == operation::variable ? t.left
               : t.op == operation::map    ? compounds[t.left].variable
                                           : -1;
    }
};

/// A rule over lists is in pieces: the conditions that it joins with `&&`.
template <class Size>
struct constant_data<kind::lists, Size> {
    int pieces[constant_data<kind::formula, Size>::most_terms];  ///< Those that the network binds,
    int end_piece[Size::all.rules + 1];                          ///< from the last rule's end.
    bool handed_over[Size::variable_count];                      ///< It is named by a rule that is.
    bool is_piece[constant_data<kind::formula, Size>::term_capacity];
};

}  // namespace foregone::detail::solver
