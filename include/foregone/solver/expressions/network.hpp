/// A model's formulas are one network of terms. This has its constant data, and the bounds that a
/// search keeps for the terms.
#pragma once

#include "../kernel/propagator.hpp"
#include "../kinds.hpp"
#include "operations.hpp"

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

/// The sets have a bit for each block of terms.
template <int Terms>
struct term_bounds {
    bounds at[Terms];
    bit_set binding;   ///< A rule has made it narrower than its operands imply.
    bit_set stale;     ///< An operand has changed.
    bit_set unsolved;  ///< Binding, and to be solved for its operands.
    int passes;        ///< Of a run that is `unfinished`.
};

/// An objective depends on the variables only through its pivot: the nearest term under it that
/// has two variable operands, or is a variable.
struct pivot {
    int term;
    int direction;  ///< 1 if the objective always rises with it, -1 if it always falls, or 0.
};

/// A variable watches the blocks of the terms that read its domain. An index of a list can use the
/// holes in that.
template <class Size>
struct constant_data<kind::formula, Size>
    : watch_list<Size::uses(kind::lists) ? event::any : event::bounds, Size::variable_count> {
    static constexpr int steps = Size::items_of(kind::formula);
    /// This many sums can be made again with like terms cancelled. Each takes up to five more
    /// terms: a product and its factor, a sum and its constant, and a 0 to compare with.
    static constexpr int spare_sums = steps / 16 + 1;
    static constexpr int most_terms = steps + 5 * spare_sums;
    /// Whole blocks.
    static constexpr int term_capacity =
        most_terms <= 64 ? most_terms : most_terms + (most_terms + 63) / 64;

    term terms[term_capacity];
    int span;  ///< The terms in a block.
    bit_set terms_above[Size::variable_count];
    variable_numbers numbers[Size::variable_count];
    int roots[Size::all.rules + Size::all.objectives + Size::all.outputs];
    bit_set equated;  ///< The equations and their sides.
    pivot pivots[Size::all.objectives + 1];
    literal literals[most_terms];
    real reals[Size::all.reals + 1];
    compound compounds[Size::uses(kind::lists) ? most_terms : steps / 2 + spare_sums];
    operand operands[(Size::uses(kind::lists) ? 3 : 2) * steps];
    int compound_count;
    term_bounds<term_capacity> first_bounds;

    [[nodiscard]] constexpr term_view term_list() const {
        return {terms, literals, reals, compounds, operands, span};
    }

    [[nodiscard]] constexpr bit_set blocks_of(int variable) const { return this->watch[variable]; }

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
    constexpr bool all_terms_in(int root, const test_of<const term&> auto& use) const {
        bool marked[term_capacity]{};
        mark_terms_in(root, marked);
        for (int i = root; i >= 0; --i)
            if (marked[i] && !use(terms[i])) return false;
        return true;
    }

    /// Marks the terms up to `last` that read an absent variable.
    constexpr void mark_lacking(const bool* absent, int last, bool* lacking) const {
        for (int i = 0; i <= last; ++i) {
            const term& t = terms[i];
            if (const int variable = variable_in(t); variable >= 0) {
                lacking[i] = absent[variable];
            } else if (t.op >= operation::total) {
                const compound& c = compounds[t.left];
                for (int k = c.first; k != c.first + c.count && !lacking[i]; ++k)
                    lacking[i] = operands[k].factor != 0 && lacking[operands[k].term];
            } else if (t.op != operation::constant) {
                lacking[i] = lacking[t.left] || lacking[t.right];
            }
        }
    }

    /// The variable that a term reads itself, or -1.
    [[nodiscard]] constexpr int variable_in(const term& t) const {
        if (t.op == operation::map) return compounds[t.left].variable;
        return t.op == operation::variable ? t.left : -1;
    }
};

/// A rule over lists is divided into its conjuncts.
template <class Size>
struct constant_data<kind::lists, Size> {
    /// Those that the network enforces. A rule's are from the `end_conjunct` of the one before.
    int conjuncts[constant_data<kind::formula, Size>::most_terms];
    int end_conjunct[Size::all.rules + 1];
    bool has_propagator[Size::variable_count];  ///< So has a rule that names it.
    bool is_conjunct[constant_data<kind::formula, Size>::term_capacity];
};

/// Narrows the bounds `x` of a term to `low` and `high`, which makes it binding. `cause` is 1 more
/// than the part that asks for it. Returns whether a value is left.
template <int Terms>
constexpr bool tighten(term_bounds<Terms>& now, const term& t, bounds& x, double low, double high,
                       int cause) {
    if (x.whole) {
        if (low > x.low) low = rounded_up(low);
        if (high < x.high) high = rounded_down(high);
    }
    if (low <= x.low && high >= x.high) return true;
    // The bounds of a decimal are wider than its value, but it has no operands to narrow.
    if (t.op == operation::constant) return low <= x.high && high >= x.low;
    if (low > x.low) x.low = low;
    if (high < x.high) x.high = high;
    x.cause = cause;
    now.binding |= t.block;
    now.unsolved |= t.block;
    now.stale |= t.users;
    return x.low <= x.high;
}

/// Term `i` may be undefined, and must have a value.
template <int Terms>
constexpr void insist_on(const any_model auto& m, term_bounds<Terms>& now, int i, int cause) {
    if (bounds& x = now.at[i]; !x.known && x.cause == 0) {
        x.cause = cause;
        now.binding |= m.terms[i].block;
        now.unsolved |= m.terms[i].block;
    }
}

/// In entries.hpp.
template <class Model>
struct entry_cache;

/// The state of the formulas' propagator, which it shares with others.
template <class Model>
struct network {
    term_bounds<Model::term_capacity> state;
    bit_set watched;  ///< The objectives, whose bounds are kept up to date though nothing binds.
    only_if<Model::has(kind::lists), bool[Model::term_capacity]> lacking;  ///< See `mark_lacking`.
    only_if<Model::has(kind::tables), entry_cache<Model>> cache;

    /// Narrows a term from outside, for a part. Returns whether a value is left.
    constexpr bool narrow(const Model& m, any_store auto& s, int i, double low, double high,
                          int part) {
        if (low <= state.at[i].low && high >= state.at[i].high) return true;
        s.wake(kind::formula, m.terms[i].block);
        return tighten(state, m.terms[i], state.at[i], low, high, part + 1);
    }
};

/// The arguments of a run that works on terms.
template <class Model, class Store>
struct term_access {
    const Model& m;
    Store& s;
    run& r;
    network<Model>& n;

    /// For a term whose bounds are known.
    [[nodiscard]] constexpr bool tighten(int i, double low, double high, int cause) const {
        return solver::tighten(n.state, m.terms[i], n.state.at[i], low, high, cause);
    }
};

template <class T>
concept any_term_access = requires(const T& on) { on.n.state; };

}  // namespace foregone::detail::solver
