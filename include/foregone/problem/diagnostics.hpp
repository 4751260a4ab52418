/// The errors that a search can end in. Numbers travel as template arguments, the only place where
/// every supported compiler shows them.
#pragma once

#include "../slicing/slices.hpp"
#include "problem.hpp"

namespace foregone::detail {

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
                  "or give the problem a larger max_nodes: a member, or the second argument of "
                  "queens_puzzle. Expensive nodes count as several. CMake's foregone_precompute, "
                  "and find_first at run time, have no budget.");
};

template <class Rows, class Limit>
struct table_too_large {
    static_assert(never<Rows>,
                  "foregone: there are too many solutions for one table. Use count<P>, best<P> or "
                  "for_each_solution, or narrow the problem.");
};

template <const auto& Problem>
struct count_too_large {
    static_assert(never<count_too_large>,
                  "foregone: there are more solutions than a size_t holds. Ask solvable<P>, or "
                  "count a part of them.");
};

template <const auto& Problem, class... Context>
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

/// A named copy, because Clang's bytecode interpreter skips one that is discarded.
template <class T>
constexpr bool can_copy(const T& object) {
    [[maybe_unused]] const T copy(object);
    return true;
}

/// Whether the compiler can read the object. It cannot if that is no constant, or has had an error
/// of its own, and a search of it would never end.
template <const auto& P>
concept readable = std::is_empty_v<type_of<P>> || !std::is_copy_constructible_v<type_of<P>> ||
                   requires { typename std::bool_constant<can_copy(P)>; };

/// GCC quotes the line that it cannot evaluate. Unlike with a `static_assert`, it then adds nothing
/// if the object has had an error of its own. Clang always adds one, and this is its shortest.
template <const auto& Problem>
struct not_a_constant {
#ifdef __clang__
    static_assert(never<not_a_constant>,
                  "foregone: the problem must be constexpr, and compile. Its lambdas must capture "
                  "with [=], and not [&].");
#else
    using copy = type_of<Problem>;
    using error = raised<(void(copy(Problem)), sizeof "foregone: the problem must be constexpr.")>;
#endif
};

template <const auto& Problem>
struct on_the_heap {
    static_assert(
        never<on_the_heap>,
        "foregone: the compiler cannot keep a state or a solution that holds heap memory. "
        "Use a std::array and a size in place of a std::vector or a std::string.");
};

template <class Job>
concept answered = sliced<Job>::outcome() == verdict::answered;

/// A type whose instantiation raises the error that `Job` ended in, if any.
template <class Job, verdict Outcome = sliced<Job>::outcome()>
struct failure {};

template <class Job>
struct failure<Job, verdict::too_deep> : path_too_deep<max_depth<Job::max_depth>> {};

template <class Job>
struct failure<Job, verdict::over_budget> : budget_ran_out<max_nodes<Job::budget()>> {};

/// The walk as it stood before the node that failed.
template <class Job>
constexpr typename decltype(Job::checkpoint::walk)::bare stuck_walk() {
    return sliced<Job>::checkpoint().walk;
}

struct ignore_row {
    constexpr bool operator()(const auto& /*row*/) const { return true; }
};

/// The solution at that node.
template <class Job>
constexpr typename Job::solution stuck_row() {
    typename Job::solution last{};
    bool reached = false;
    auto take = [&](const auto& row) { return last = row, reached = true; };
    stuck_walk<Job>().advance(Job::problem, 1, take);
    if (!reached) misuse("foregone: this node is not a solution.");
    return last;
}

template <class Job>
concept walk_fails = !requires {
    typename index_constant<stuck_walk<Job>().advance(Job::problem, 1, ignore_row{}).nodes>;
};

template <class Job>
concept cost_fails = has_cost<std::remove_cvref_t<decltype(Job::problem)>> && requires {
    typename index_constant<(void(stuck_row<Job>()), 0)>;
} && !requires { typename index_constant<(void(Job::problem.cost(stuck_row<Job>())), 0)>; };

/// The node that failed runs again, unguarded, and the compiler reports it in its own words. Where
/// the walk or the cost alone shows the fault, it runs alone, which halves the backtrace.
template <walk_fails Job>
struct failure<Job, verdict::faulty> {
    static constexpr auto node = stuck_walk<Job>().advance(Job::problem, 1, ignore_row{});
    using error = raised<sizeof(node)>;
};

template <cost_fails Job>
struct failure<Job, verdict::faulty> {
    static constexpr auto cost = Job::problem.cost(stuck_row<Job>());
    using error = raised<sizeof(cost)>;
};

template <class Job>
struct failure<Job, verdict::faulty> {
    static constexpr auto node = step<Job, sliced<Job>::length::value>::run();
    using error = raised<sizeof(node)>;
};

}  // namespace foregone::detail
