/// The depth-first walk. It can pause after any node and be resumed from a copy of itself.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "choices.hpp"
#include "compiler.hpp"
#include "problem.hpp"

namespace foregone::detail {

enum class walk_status : std::uint8_t { paused, finished, too_deep };

struct progress {
    walk_status status = walk_status::paused;
    std::size_t nodes = 0;  ///< The choices tried since the last pause.
};

/// A paused walk. It holds no pointers, so that it can outlive a constant evaluation.
///
/// Every walk has this interface: it is default-constructible, and `advance(problem, fuel, visit)`
/// tries at most `fuel` nodes. A visitor that returns false makes it pause.
template <class Problem>
struct depth_first {
    /// What is left to do at one depth.
    struct fork {
        /// The state to branch from or, with `undo`, the choice to take back.
        std::conditional_t<has_undo<Problem>, choice_t<Problem>, state_t<Problem>> saved;
        /// The untried choices: a mask for `bits`, otherwise how many.
        std::uint64_t rest;
    };

    fork path[Problem::max_depth + 1]{};
    state_t<Problem> current{};
    std::size_t height = 0;  ///< The number of forks in use.
    bool started = false;

    template <class Visit>
    constexpr progress advance(const Problem& problem, std::size_t fuel, Visit& visit);

    /// Makes the next `advance` begin at the root.
    constexpr void restart() {
        while (height != 0) path[--height].rest = 0;
        started = false;
    }
};

/// One stretch of a walk between two pauses. It recurses, because locals cost an evaluator far less
/// than array elements do, and writes the forks only when it pauses.
template <class Problem, class Visit>
class stretch {
public:
    constexpr stretch(depth_first<Problem>& walk, Visit& visit) : walk_{walk}, visit_{visit} {}

    constexpr progress run(const Problem& problem, const std::ptrdiff_t allowed) {
        std::ptrdiff_t fuel = allowed;
        while (!walk_.started || (walk_.height != 0 && fuel > 0 && !too_deep_)) {
            fuel = resume(problem, fuel);
        }
        const auto status = too_deep_           ? walk_status::too_deep
                            : walk_.height == 0 ? walk_status::finished
                                                : walk_status::paused;
        return {status, static_cast<std::size_t>(allowed - fuel - burnt_)};
    }

private:
    using state = state_t<Problem>;
    static constexpr bool masked = std::is_same_v<choices_t<Problem>, bit_indices>;

    /// Leaves most of the compilers' 512 call frames to the problem's own code.
    static constexpr std::size_t max_recursion = 64;

    /// Works on the deepest fork and returns the fuel that is left.
    constexpr std::ptrdiff_t resume(const Problem& problem, std::ptrdiff_t fuel) {
        const bool fresh = !walk_.started;
        const std::size_t depth = fresh ? 0 : walk_.height - 1;
        const std::uint64_t rest = walk_.path[depth].rest;
        walk_.started = true;
        walk_.path[depth].rest = 0;
        walk_.height = depth;

        if (fresh || rest != 0) {
            ceiling_ = Problem::max_depth - depth < max_recursion ? Problem::max_depth
                                                                  : depth + max_recursion;
            state here = fresh ? problem.start() : saved_state(depth);
            fuel = explore(problem, here, depth, rest, fuel);
            if constexpr (has_undo<Problem>) walk_.current = here;
            if (fuel < 0) return ~fuel;
        }
        if constexpr (has_undo<Problem>) {
            if (depth != 0) problem.undo(walk_.current, walk_.path[depth - 1].saved);
        }
        // Climbing out of a long path is work too, though it tries no choice.
        return burn(fuel, fuel > 0 ? 1 : 0);
    }

    /// Searches below `here`, trying only the choices in `rest` unless that is 0. Returns the fuel
    /// that is left, complemented if the walk paused.
    ///
    /// This is the inner loop of every search. It is one function because a call costs as much as
    /// a sixth of a whole node.
    constexpr std::ptrdiff_t explore(const Problem& problem, state& here, std::size_t depth,
                                     std::uint64_t rest, std::ptrdiff_t fuel) {
        for (choice_t<Problem> choice{}; !problem.done(here); ++depth) {
            const auto options = problem.choices(here);
            if constexpr (masked) {
                if (rest == 0 && (rest = static_cast<std::uint64_t>(options)) == 0) return fuel;
            } else {
                if (rest == 0 && (rest = size_of(options)) == 0) return fuel;
            }
            do {
                if (--fuel < 0) return pause(here, depth, rest, fuel);
                if constexpr (masked)
                    choice = FOREGONE_DETAIL_LOWEST_BIT(rest);
                else
                    choice = from_end(options, rest);
                if constexpr (has_allows<Problem>) {
                    if (!problem.allows(here, choice)) {
                        if ((rest = masked ? rest & (rest - 1) : rest - 1) == 0) return fuel;
                        continue;
                    }
                }
                if (depth == ceiling_) return hit_ceiling(here, depth, rest, fuel);
                rest = masked ? rest & (rest - 1) : rest - 1;

                if constexpr (has_undo<Problem>) {
                    problem.choose(here, choice);
                    fuel = explore(problem, here, depth + 1, 0, fuel);
                    if (fuel < 0) return save(choice, depth, rest, fuel);
                    problem.undo(here, choice);
                    if (rest == 0) return fuel;
                } else if (rest == 0) {
                    // The last choice needs neither a copy nor a call.
                    problem.choose(here, choice);
                } else {
                    state next = here;
                    problem.choose(next, choice);
                    fuel = explore(problem, next, depth + 1, 0, fuel);
                    if (fuel < 0) return save(here, depth, rest, fuel);
                }
            } while (rest != 0);
        }
        return visit_(problem.solution(here)) ? fuel : burn(fuel, fuel);
    }

    /// Pauses before a choice that `fuel` has already paid for.
    constexpr std::ptrdiff_t pause(const state& here, std::size_t depth, std::uint64_t rest,
                                   std::ptrdiff_t fuel) {
        walk_.height = depth + 1;
        walk_.path[depth].rest = rest;
        if constexpr (!has_undo<Problem>) walk_.path[depth].saved = here;
        return ~(fuel + 1);
    }

    constexpr std::ptrdiff_t hit_ceiling(const state& here, std::size_t depth, std::uint64_t rest,
                                         std::ptrdiff_t fuel) {
        too_deep_ = depth == Problem::max_depth;
        return pause(here, depth, rest, fuel);
    }

    constexpr std::ptrdiff_t save(const auto& saved, std::size_t depth, std::uint64_t rest,
                                  std::ptrdiff_t paused) {
        walk_.path[depth].saved = saved;
        walk_.path[depth].rest = rest;
        return paused;
    }

    [[nodiscard]] constexpr const state& saved_state([[maybe_unused]] std::size_t depth) const {
        if constexpr (has_undo<Problem>) {
            return walk_.current;
        } else {
            return walk_.path[depth].saved;
        }
    }

    /// Gives up fuel without counting it as nodes.
    constexpr std::ptrdiff_t burn(std::ptrdiff_t fuel, std::ptrdiff_t amount) {
        burnt_ += amount;
        return fuel - amount;
    }

    depth_first<Problem>& walk_;
    Visit& visit_;
    std::size_t ceiling_ = 0;
    std::ptrdiff_t burnt_ = 0;
    bool too_deep_ = false;
};

template <class Problem>
template <class Visit>
constexpr progress depth_first<Problem>::advance(const Problem& problem, std::size_t fuel,
                                                 Visit& visit) {
    return stretch<Problem, Visit>{*this, visit}.run(problem, static_cast<std::ptrdiff_t>(fuel));
}

}  // namespace foregone::detail
