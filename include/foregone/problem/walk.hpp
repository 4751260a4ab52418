/// The depth-first walk. It can pause after any node and be resumed from a copy of itself.
///
/// Invariants:
/// - Fuel is how many choices may still be tried. Between calls it is never negative.
/// - `explore` returns the fuel that is left if it has finished, and `paused_with` that fuel, which
///   is negative, if it has paused. One integer costs an evaluator far less than a struct.
/// - A pause leaves one choice point for each depth below `height`. Its `rest` is the choices that
///   are still to try, so 0 means that it is exhausted. Those from `height` on all have 0.
/// - An exhausted choice point is never explored. So there a `rest` of 0 is free to mean a node
///   whose choices are not yet listed.
/// - Nodes are the fuel spent, less what was `burnt` on anything but a choice.
#pragma once

#include "../slicing/pace.hpp"
#include "problem.hpp"

namespace foregone::detail {

constexpr std::ptrdiff_t paused_with(std::ptrdiff_t fuel) { return -1 - fuel; }
constexpr std::ptrdiff_t fuel_at(std::ptrdiff_t paused) { return -1 - paused; }

/// A visitor that is asked before each choice, with those that are untried. Its false ends the
/// choice point.
template <class Visit>
concept follows_route = requires(Visit& visit) { visit.takes(std::size_t{}, std::uint64_t{}); };

template <class Problem, class Visit, bool Masked = std::is_same_v<choices_t<Problem>, bit_indices>>
struct descent;

/// A paused walk. It holds no pointers, so that it can outlive a constant evaluation.
///
/// Every walk has this interface: it is default-constructible, and `advance(problem, fuel, visit)`
/// tries about `fuel` nodes. A visitor that returns false makes it pause.
template <class Problem>
struct depth_first {
    /// The walk without any wrapper derived from it, which would lengthen an error's backtrace.
    using bare = depth_first;

    /// What is left to do at one depth.
    struct choice_point {
        /// The state to branch from or, with `undo`, the choice to take back.
        std::conditional_t<has_undo<Problem>, choice_t<Problem>, state_t<Problem>> saved;
        /// The untried choices: a mask for `bits`, otherwise how many.
        std::uint64_t rest;
    };

    // GCC 12 crashes on empty braces if the state is a tuple.
    choice_point path[Problem::max_depth + 1]{choice_point{}};
    state_t<Problem> current{};  ///< With `undo`, the state at the deepest choice point.
    std::size_t height = 0;      ///< The number of choice points in use.
    std::size_t floor = 0;       ///< How many of those are above the walk's first node.
    bool started = false;

    constexpr progress advance(const Problem& problem, const std::size_t allowed, auto&& visit) {
        descent<Problem, decltype(visit)> down{*this, visit};
        auto fuel = static_cast<std::ptrdiff_t>(allowed);
        while (!started || (height != floor && fuel > 0 && !down.too_deep)) {
            // Takes up the deepest choice point, or at first the root.
            const std::size_t depth = started ? --height : 0;
            if (const std::uint64_t rest = path[depth].rest; rest != 0 || !started) {
                state_t<Problem> here = started ? state_at(depth) : problem.start();
                started = true;
                path[depth].rest = 0;
                down.begin_at(depth);

                fuel = down.explore(problem, here, depth, fuel, rest);
                if constexpr (has_undo<Problem>) current = here;
                if (fuel < 0) {
                    fuel = fuel_at(fuel);
                    continue;
                }
            }
            if constexpr (has_undo<Problem>) {
                if (depth != floor) problem.undo(current, path[depth - 1].saved);
            }
            // Climbing out of a long path is work too, though it tries no choice.
            fuel = down.burn(fuel, fuel > 0 ? 1 : 0);
        }
        return {down.too_deep     ? walk_status::too_deep
                : height == floor ? walk_status::finished
                                  : walk_status::paused,
                allowed - static_cast<std::size_t>(fuel + down.burnt)};
    }

    /// Makes a fresh walk begin with the `rest` of the choices at a node. It never goes above that.
    constexpr void begin_within(const state_t<Problem>& here, std::size_t depth,
                                std::uint64_t rest) {
        if constexpr (has_undo<Problem>) {
            current = here;
        } else {
            path[depth].saved = here;
        }
        path[depth].rest = rest;
        height = (floor = depth) + 1;
        started = true;
    }

    /// Makes the next `advance` begin at the root.
    constexpr void restart() {
        while (height != 0) path[--height].rest = 0;
        started = false;
    }

private:
    [[nodiscard]] constexpr state_t<Problem> state_at([[maybe_unused]] std::size_t depth) const {
        if constexpr (has_undo<Problem>) {
            return current;
        } else {
            return path[depth].saved;
        }
    }
};

/// The walk between two pauses. It recurses, because locals cost an evaluator far less than array
/// elements do, and writes the choice points only when it pauses.
template <class Problem, class Visit, bool Masked>
struct descent {
    using state = state_t<Problem>;

    /// A C array cannot be copied, so it is read where it is.
    using options_t = std::conditional_t<std::is_array_v<choices_t<Problem>>,
                                         const choices_t<Problem>&, choices_t<Problem>>;

    /// Leaves most of the compilers' 512 call frames to the problem's own code.
    static constexpr std::size_t max_recursion = 64;

    depth_first<Problem>& walk;
    Visit& visit;
    std::size_t ceiling = 0;
    std::ptrdiff_t burnt = 0;
    bool too_deep = false;

    constexpr void begin_at(std::size_t depth) {
        const bool deep = Problem::max_depth - depth > max_recursion;
        ceiling = deep ? depth + max_recursion : Problem::max_depth;
    }

    /// Searches below `here`. A resumed choice point gives the `rest` of its choices.
    ///
    /// This is the inner loop of every search. It is one function because each call would add an
    /// eighth to the cost of a node.
    constexpr std::ptrdiff_t explore(const Problem& problem, state& here, std::size_t depth,
                                     std::ptrdiff_t fuel, std::uint64_t rest = 0) {
        for (choice_t<Problem> choice{}; !problem.done(here); ++depth) {
            const options_t options = problem.choices(here);
            if constexpr (Masked) {
                if (rest == 0 && (rest = static_cast<std::uint64_t>(options)) == 0) return fuel;
            } else {
                if (rest == 0 && (rest = size_of(options)) == 0) return fuel;
            }
            do {
                if (--fuel < 0) return pause(here, depth, rest, fuel);
                if constexpr (follows_route<Visit>)
                    if (!visit.takes(depth, rest)) return fuel;
                if constexpr (Masked)
                    choice = FOREGONE_DETAIL_LOWEST_BIT(rest);
                else
                    choice = from_end(options, rest);
                if constexpr (has_allows<Problem>) {
                    if (!problem.allows(here, choice)) {
                        if ((rest = Masked ? rest & (rest - 1) : rest - 1) == 0) return fuel;
                        continue;
                    }
                }
                if (depth == ceiling) return hit_ceiling(here, depth, rest, fuel);
                rest = Masked ? rest & (rest - 1) : rest - 1;

                if constexpr (has_undo<Problem>) {
                    problem.choose(here, choice);
                    fuel = explore(problem, here, depth + 1, fuel);
                    if (fuel < 0) return save(choice, depth, rest, fuel);
                    problem.undo(here, choice);
                    if (rest == 0) return fuel;
                } else if (rest == 0) {
                    // The last choice needs neither a copy nor a call.
                    problem.choose(here, choice);
                } else {
                    state next = here;
                    problem.choose(next, choice);
                    fuel = explore(problem, next, depth + 1, fuel);
                    if (fuel < 0) return save(here, depth, rest, fuel);
                }
            } while (rest != 0);
        }
        // A visitor that has had enough ends the fuel, so the next choice pauses.
        return visit(problem.solution(here)) ? fuel : burn(fuel, fuel);
    }

    /// Pauses before a choice that `fuel` has already paid for, and gives that back.
    constexpr std::ptrdiff_t pause(const state& here, std::size_t depth, std::uint64_t rest,
                                   std::ptrdiff_t fuel) {
        walk.height = depth + 1;
        walk.path[depth].rest = rest;
        if constexpr (!has_undo<Problem>) walk.path[depth].saved = here;
        return paused_with(fuel + 1);
    }

    constexpr std::ptrdiff_t hit_ceiling(const state& here, std::size_t depth, std::uint64_t rest,
                                         std::ptrdiff_t fuel) {
        too_deep = depth == Problem::max_depth;
        return pause(here, depth, rest, fuel);
    }

    constexpr std::ptrdiff_t save(const auto& saved, std::size_t depth, std::uint64_t rest,
                                  std::ptrdiff_t paused) {
        walk.path[depth].saved = saved;
        walk.path[depth].rest = rest;
        return paused;
    }

    /// Gives up fuel without counting it as nodes.
    constexpr std::ptrdiff_t burn(std::ptrdiff_t fuel, std::ptrdiff_t amount) {
        burnt += amount;
        return fuel - amount;
    }
};

}  // namespace foregone::detail
