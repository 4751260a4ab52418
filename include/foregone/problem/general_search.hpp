/// How each query is answered, and the hook through which a problem brings a search of its own.
#pragma once

#include "jobs.hpp"
#include "kept_rows.hpp"

namespace foregone::detail {

/// What a walk is wanted for.
enum class purpose : std::uint8_t {
    all,    ///< Every solution, in order.
    first,  ///< The same order, but only the first solution is read.
    tally,  ///< Every solution, in any order.
    any,    ///< One solution, whichever.
};

/// One evaluation must copy a whole table, and Clang holds 72 bytes for each of its values.
template <class Row>
inline constexpr std::size_t max_rows =
    addressable(sizeof(Row) <= 16 ? 500'000 : 8'000'000 / sizeof(Row), sizeof(Row));

/// How many rows `count` leaves behind for `solutions`. Past that it saves the memory, and a table
/// costs a second search.
template <class Row>
inline constexpr std::size_t shared_rows =
    addressable((std::uint64_t{1} << 20) / (sizeof(Row) < 4 ? 4 : sizeof(Row)), sizeof(Row));

/// Walks a little way, and never destroys what it has. That is a constant unless it holds heap
/// memory.
template <const auto& P>
constexpr bool holds_no_memory() {
    union undestroyed {
        single_checkpoint<depth_first<type_of<P>>, solution_t<type_of<P>>> end{};
        constexpr ~undestroyed() {}
    } kept;
    kept.end.seek(P, type_of<P>::max_depth + 1);
    return true;
}

template <const auto& P>
concept outlives_evaluation = (std::is_trivially_destructible_v<state_t<type_of<P>>> &&
                               std::is_trivially_destructible_v<solution_t<type_of<P>>>) ||
                              requires { typename std::bool_constant<holds_no_memory<P>()>; };

template <class Problem>
struct general_search;

/// The hook. Specialise it for a problem's exact type, derive from `general_search`, and hide the
/// members that the problem does better. A type derived from that problem gets the general search.
template <class Problem>
struct search_for : general_search<Problem> {};

template <class Problem, purpose Purpose>
using walk_for = typename search_for<Problem>::template walk<Purpose>;

/// The row that `Job` ends with, or the error that says why there is none.
template <const auto& P, class Job, class... Context>
constexpr auto only_row() {
    using error [[maybe_unused]] = raised<sizeof(failure<Job>)>;
    if constexpr (answered<Job> && !sliced<Job>::checkpoint().found) {
        using unsolvable [[maybe_unused]] = raised<sizeof(no_solution<P, Context...>)>;
    }
    return sliced<Job>::checkpoint().row;
}

/// The table of a search that has found `Rows` solutions. `Job<Rows>` collects them.
template <class Row, std::size_t Rows, template <std::size_t> class Job>
constexpr auto table_of() {
    if constexpr (Rows > max_rows<Row>) {
        using error [[maybe_unused]] =
            raised<sizeof(table_too_large<found<Rows>, at_most<max_rows<Row>>>)>;
        return std::array<Row, 1>{};
    } else {
        using error [[maybe_unused]] = raised<sizeof(failure<Job<Rows>>)>;
        return join_rows<Job<Rows>>();
    }
}

/// Runs a whole walk in the caller's evaluation, or at run time, until `visit` returns false.
template <class Walk, class Problem, class Visit>
constexpr void walk_to_end(const Problem& problem, Visit&& visit) {
    Walk walk{};
    bool wanted = true;
    auto until_refused = [&wanted, &visit = visit](const solution_t<Problem>& row) {
        return wanted = visit(row);
    };
    for (progress made; wanted && made.status != walk_status::finished;) {
        made = walk.advance(problem, PTRDIFF_MAX, until_refused);
        if (made.status == walk_status::too_deep) {
            misuse("foregone: a path is deeper than the problem's max_depth. Raise max_depth.");
        }
    }
}

template <class Problem>
struct general_search {
    using row = solution_t<Problem>;

    template <purpose>
    using walk = depth_first<Problem>;

    /// Whether the problem object can be searched. If not, `unfitness<P>` is a type whose
    /// instantiation raises the error.
    template <const auto& P>
    static constexpr bool is_fit = outlives_evaluation<P>;

    template <const auto& P>
    using unfitness = on_the_heap<P>;

    /// The same for the error of `first` and `best` when there is no solution.
    template <const auto& P>
    using unsolvable = no_solution<P>;

    // The queries on a constant problem. `Context` is only there to be shown in an error.

    template <const auto& P>
    static constexpr std::size_t count() {
        using error [[maybe_unused]] = raised<sizeof(failure<collect<P>>)>;
        return sliced<collect<P>>::checkpoint().total;
    }

    /// Whether `count` gave a number and not an error.
    template <const auto& P>
    static constexpr bool counted() {
        return answered<collect<P>>;
    }

    template <const auto& P>
    static constexpr auto table() {
        if constexpr (answered<collect<P>>) {
            return table_of<row, sliced<collect<P>>::checkpoint().total,
                            rows_of<P>::template job>();
        } else {
            using error [[maybe_unused]] = raised<sizeof(failure<collect<P>>)>;
            return std::array<row, 1>{};
        }
    }

    template <const auto& P>
    static constexpr bool solvable() {
        using job = first_job<P, walk_for<Problem, purpose::any>>;
        using error [[maybe_unused]] = raised<sizeof(failure<job>)>;
        return sliced<job>::checkpoint().found;
    }

    template <const auto& P>
    static constexpr auto first() {
        return only_row<P, first_job<P, walk_for<Problem, purpose::first>>>();
    }

    template <const auto& P, class... Context>
    static constexpr auto best() {
        return only_row<P, best_job<P, walk_for<Problem, purpose::all>>, Context...>();
    }

    /// Whether `best` gives a row and not an error. It raises none itself.
    template <const auto& P>
    static constexpr bool has_best() {
        using job = best_job<P, walk_for<Problem, purpose::all>>;
        return answered<job> && sliced<job>::checkpoint().found;
    }

    /// `best` of a problem that is no constant object: `improve` goes on for some nodes, and once
    /// it has finished, `found` and `row` are the answer.
    using best_search = single_checkpoint<depth_first<Problem>, row>;

    // The plain functions.

    static constexpr void for_each(const Problem& problem, auto&& visit) {
        walk_to_end<walk_for<Problem, purpose::all>>(problem, visit);
    }

    static constexpr std::size_t count_of(const Problem& problem) {
        std::size_t total = 0;
        walk_to_end<walk_for<Problem, purpose::tally>>(
            problem, [&total](const row& /*found*/) { return ++total, true; });
        return total;
    }

    static constexpr std::optional<row> first_of(const Problem& problem) {
        std::optional<row> earliest;
        walk_to_end<walk_for<Problem, purpose::first>>(
            problem, [&earliest](const row& found) { return earliest = found, false; });
        return earliest;
    }

    static constexpr std::optional<row> best_of(const Problem& problem) {
        std::optional<row> incumbent;
        search_for<Problem>::for_each(problem, [&incumbent, &problem = problem](const row& found) {
            if (!incumbent || problem.cost(found) < problem.cost(*incumbent)) incumbent = found;
            return true;
        });
        return incumbent;
    }

private:
    template <const auto& P, std::size_t Keep = shared_rows<row>>
    using collect = collect_job<P, walk_for<type_of<P>, purpose::all>, Keep>;

    template <const auto& P>
    struct rows_of {
        template <std::size_t Rows>
        using job = collect<P, (Rows > shared_rows<row> ? Rows : shared_rows<row>)>;
    };
};

/// Answers for a problem that has had its error, so that the queries add none of their own.
template <class Row>
struct no_search {
    template <const auto& P>
    static constexpr std::size_t count() {
        return 0;
    }

    template <const auto& P>
    static constexpr bool counted() {
        return false;
    }

    template <const auto& P>
    static constexpr auto table() {
        return std::array<Row, 1>{};
    }

    template <const auto& P>
    static constexpr bool solvable() {
        return true;
    }

    template <const auto& P>
    static constexpr auto first() {
        return Row{};
    }

    template <const auto& P, class... Context>
    static constexpr auto best() {
        return Row{};
    }

    static constexpr void for_each(const auto& /*problem*/, auto&& /*visit*/) {}
    static constexpr std::size_t count_of(const auto& /*problem*/) { return 0; }
    static constexpr std::optional<Row> first_of(const auto& /*problem*/) { return Row{}; }
    static constexpr std::optional<Row> best_of(const auto& /*problem*/) { return Row{}; }
};

}  // namespace foregone::detail
