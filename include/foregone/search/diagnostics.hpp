/// The errors that a search can end in. Numbers travel as template arguments, the only place where
/// every supported compiler shows them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "slices.hpp"

namespace foregone::detail {

template <class...>
inline constexpr bool never = false;

template <std::size_t>
struct expected;
template <std::size_t>
struct found;
template <std::size_t>
struct max_depth;
template <std::uint64_t>
struct max_nodes;
template <std::size_t>
struct at_most;

template <class Expected, class Found>
struct wrong_solution_count {
    static_assert(never<Expected>,
                  "foregone: the problem has another number of solutions than expected.");
};

template <class Limit>
struct path_too_deep {
    static_assert(never<Limit>,
                  "foregone: a path is deeper than the problem's max_depth. Raise max_depth, or "
                  "check that done() becomes true.");
};

template <class Limit>
struct budget_ran_out {
    static_assert(never<Limit>,
                  "foregone: the search ran out of budget before it had an answer. Prune earlier, "
                  "or raise the problem's max_nodes. Expensive nodes count as several.");
};

template <class Rows, class Limit>
struct table_too_large {
    static_assert(never<Rows>,
                  "foregone: there are too many solutions for one table. Use count<P>, best<P> or "
                  "for_each_solution, or narrow the problem.");
};

template <const auto& Problem>
struct no_solution {
    static_assert(never<no_solution>,
                  "foregone: this problem has no solution, so it has no first or best one. Test "
                  "solvable<P> before asking.");
};

template <const auto& Problem>
struct no_cost {
    static_assert(never<no_cost>,
                  "foregone: best<P> needs an objective. Give a problem `cost(const solution&) "
                  "const`, or a model minimize or maximize.");
};

template <class Job>
concept answered = sliced<Job>::outcome() == verdict::answered;

/// Naming `raised` raises the error that `Job` ended in, if any.
template <class Job, std::size_t MaxDepth, verdict Outcome = sliced<Job>::outcome()>
struct failure {
    static constexpr bool raised = false;
};

template <class Job, std::size_t MaxDepth>
struct failure<Job, MaxDepth, verdict::too_deep> {
    static constexpr bool raised = sizeof(path_too_deep<max_depth<MaxDepth>>) != 0;
};

template <class Job, std::size_t MaxDepth>
struct failure<Job, MaxDepth, verdict::over_budget> {
    static constexpr bool raised = sizeof(budget_ran_out<max_nodes<Job::budget()>>) != 0;
};

/// The node that failed runs again, unguarded, and the compiler reports it in its own words.
template <class Job, std::size_t MaxDepth>
struct failure<Job, MaxDepth, verdict::faulty> {
    static constexpr auto raised = step<Job, sliced<Job>::length::value>::run();
};

}  // namespace foregone::detail
