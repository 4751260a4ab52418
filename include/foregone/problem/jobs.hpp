/// The sliced jobs behind the queries: keep every solution, the first one, or the cheapest.
#pragma once

#include "walk.hpp"

namespace foregone::detail {

template <const auto& Problem>
struct search_job {
    using solution = solution_t<type_of<Problem>>;

    static constexpr const type_of<Problem>& problem = Problem;
    static constexpr std::size_t max_depth = type_of<Problem>::max_depth;

    static constexpr pace opening() { return {}; }

    static constexpr std::uint64_t budget() { return budget_of(Problem); }
};

/// Counts the solutions and leaves the first `Keep` of them in the slices that found them.
template <const auto& Problem, class Walk, std::size_t Keep>
struct collect_job : search_job<Problem> {
    using solution = solution_t<type_of<Problem>>;

    /// A slice ends early when it has found this many.
    static constexpr std::size_t capacity =
        sizeof(solution) <= 32 ? 256 : 8192 / sizeof(solution) + 1;

    struct checkpoint {
        Walk walk{};
        progress made{};
        std::size_t total = 0;
        std::size_t size = 0;
        solution rows[capacity];

        // GCC 12 crashes on the braces if a row is a tuple, and leaves a plain one unset after the
        // brackets.
        constexpr explicit checkpoint(const Walk& start)
            requires std::is_trivially_copyable_v<solution>
            : walk{start}, rows{} {}
        constexpr explicit checkpoint(const Walk& start)
            requires(!std::is_trivially_copyable_v<solution>)
            : walk{start}, rows() {}
        constexpr checkpoint() : checkpoint{Walk{}} {}
    };

    static constexpr checkpoint resume(const checkpoint& before, std::size_t fuel) {
        checkpoint next{before.walk};
        std::size_t found = 0;
        if (before.total < Keep) {
            auto keep = [&found, rows = next.rows](const solution& row) {
                return rows[found] = row, ++found != capacity;
            };
            next.made = next.walk.advance(Problem, fuel, keep);
            next.size = found;
        } else {
            auto tally = [&found](const solution& /*row*/) { return ++found != 0; };
            next.made = next.walk.advance(Problem, fuel, tally);
        }
        next.total = before.total + found;
        return next;
    }
};

template <class Walk, class Solution>
struct single_checkpoint {
    Walk walk{};
    progress made{};
    bool found = false;
    Solution row{};

    /// Walks on until the next solution.
    constexpr void seek(const auto& problem, std::size_t fuel) {
        auto take = [this](const Solution& solution) {
            row = solution;
            found = true;
            return false;
        };
        made = walk.advance(problem, fuel, take);
    }

    /// Walks on, and keeps the solution of least cost.
    constexpr progress improve(const auto& problem, std::size_t fuel) {
        made = {};
        if (!found) seek(problem, fuel);
        if (!found) return made;
        // The cost is not part of the checkpoint, so it may be any type, such as a std::tuple. That
        // of an only solution is worked out too, so that a fault in it shows.
        auto compare = [this, &problem = problem,
                        least = problem.cost(row)](const Solution& solution) mutable {
            if (auto cost = problem.cost(solution); cost < least) {
                least = cost;
                row = solution;
            }
            return true;
        };
        if (const std::size_t before = made.nodes;
            before < fuel && made.status == walk_status::paused) {
            made = walk.advance(problem, fuel - before, compare);
            made.nodes += before;
        }
        return made;
    }
};

template <const auto& Problem, class Walk>
struct first_job : search_job<Problem> {
    using checkpoint = single_checkpoint<Walk, solution_t<type_of<Problem>>>;

    static constexpr checkpoint resume(const checkpoint& before, std::size_t fuel) {
        checkpoint next = before;
        next.seek(Problem, fuel);
        if (next.found) next.made.status = walk_status::finished;
        return next;
    }
};

template <const auto& Problem, class Walk>
struct best_job : search_job<Problem> {
    using checkpoint = single_checkpoint<Walk, solution_t<type_of<Problem>>>;

    static constexpr checkpoint resume(const checkpoint& before, std::size_t fuel) {
        checkpoint next = before;
        next.improve(Problem, fuel);
        return next;
    }
};

}  // namespace foregone::detail
