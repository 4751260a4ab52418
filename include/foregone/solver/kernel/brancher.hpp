/// What the engine asks of a brancher. docs/solver.md has an example.
///
/// At a stable node the engine asks the *selectors* in order, until one offers a choice. A selector
/// may make a choice of its own, or only name a variable. The *splitters* are then asked in order
/// how to divide that variable's domain. If every selector passes, the node is solved.
#pragma once

#include "space.hpp"

namespace foregone::detail::solver {

inline constexpr int no_variable = -1;

/// The end of a domain that a selector expects to be the better.
enum class leaning : std::uint8_t { none, low, high };

struct choice {
    /// A bit for each side that is left to try. A selector that names a variable may set it to the
    /// part of the variable's mask that is worth trying.
    bit_set sides;
    std::int64_t low;  ///< These two are the brancher's to use.
    std::int64_t high;
    int variable;           ///< The variable that a selector has named, if any.
    std::int16_t level;     ///< Where its node is saved. A brancher can keep data by this number.
    std::uint8_t brancher;  ///< Whose it is, by its place in the engine's list.
    bool completes_row;     ///< Each candidate that passes the immediate rules is a solution.
    solver::leaning leaning;
};
inline constexpr choice no_choice{0, 0, 0, no_variable, 0, UINT8_MAX, false, leaning::none};

/// What a search tells the branchers, and what the engine knows of the path.
template <int Variables>
struct branching {
    bool in_order;        ///< Rows must come in the order of declaration.
    bool one_will_do;     ///< Any row ends the search.
    bool ranking;         ///< Rows are compared by the objectives.
    bool seeks_earliest;  ///< Rows that are early in the order of declaration are better.
    /// Of rows that differ only by a symmetry, a brancher must not leave any out. It may otherwise,
    /// unless rows are counted,
    bool keeps_symmetric;
    bool skipped_symmetric;               ///< and then says so.
    int version;                          ///< Goes up with each new incumbent.
    bool has_room;                        ///< For a selector's own choice.
    choice last;                          ///< The choice that led to this node.
    std::int8_t open_choices[Variables];  ///< On each variable.
    bool is_noisy;  ///< The search has restarted, and a brancher is to vary its choices.
    std::uint64_t seed;

    /// From 0 to below 1, by Knuth's MMIX generator.
    constexpr double random() {
        seed = seed * 6'364'136'223'846'793'005U + 1'442'695'040'888'963'407U;
        return static_cast<double>(seed >> 44) / (std::int32_t{1} << 20);
    }

    /// A factor for a score: 1, or in a noisy search up to `1 + most`.
    constexpr double noise(double most) { return is_noisy ? 1 + most * random() : 1; }
};

/// What came of taking a side.
enum class commitment : std::uint8_t {
    narrowed,
    failed,
    empty,  ///< The side had no candidate, and the node is as it was.
};

enum class role : std::uint8_t { none, selector, splitter };

/// A brancher declares its hooks as a propagator does.
struct brancher_traits {
    solver::role role;
    /// A selector is only asked if this equals `in_order`. A guarded search has only such
    /// branchers.
    bool keeps_order = false;
    bool commits = false;  ///< A selector makes choices of its own.
    /// How many choices of a splitter may be open on one variable.
    int choices_per_variable = 0;
    bool surveys = false;         ///< `survey(model, space)` runs before the root is propagated.
    bool hears_failures = false;  ///< `fail(choice)` runs when propagation refutes a side.
    /// `bool reconsider(space, choice)` runs when a side is stable and another is left. It may put
    /// the side back among the untried ones, and then returns true.
    bool reconsiders = false;
    /// `restrict(model, space, run, neighbourhood)`: see search/neighbourhoods.hpp.
    bool shapes_neighbourhoods = false;
    /// Its rows tend to be the earliest of their kind, so a search need not bisect for that.
    bool finds_early_rows = false;
};

/// A brancher has `traits`, and `bool choose(model, space, run, branching, choice)`, which fills in
/// the choice or passes by returning false. If it sets `sides`, it also has
/// `commitment commit(model, space, run, branching, choice)`. That takes one side at the choice's
/// node, and removes it from `sides`. A splitter also has `extent untried(choice)`, the least and
/// the greatest candidate of the sides that are left. After a new incumbent the engine narrows the
/// choice's node to that.
struct brancher {
    bool never_empty;  ///< GCC 12 crashes on copying an object with an empty base.
};

template <class T>
concept any_brancher = requires { T::traits.role; };

/// Takes the first of a choice's two sides, or else the second. Returns whether it was the first.
constexpr bool take_first_side(choice& c) { return (c.sides >>= 1) != 0; }
inline constexpr bit_set two_sides = 3;

constexpr commitment narrowed_if(bool fine) {
    return fine ? commitment::narrowed : commitment::failed;
}

/// The variables that a neighbourhood search lets change.
template <int Variables>
struct neighbourhood {
    double share;  ///< Of all variables.
    /// If the free variables are next to each other, where they start, from 0 to 1. Otherwise -1.
    double start;
    bool is_free[Variables];
    bool may_move[Variables];  ///< A brancher restricts it in its own way.

    /// Whether a place from 0 to 1 is in the free stretch, which wraps round.
    [[nodiscard]] constexpr bool covers(double place) const {
        return (place < start ? place + 1 : place) - start < share;
    }
};

}  // namespace foregone::detail::solver
