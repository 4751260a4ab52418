/// The public queries.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "diagnostics.hpp"
#include "general_search.hpp"
#include "jobs.hpp"
#include "problem.hpp"

namespace foregone {
namespace detail {

template <const auto& P>
using search_of = search_for<type_of<P>>;

template <const auto& P, purpose Purpose>
using seek_job = first_job<P, walk_for<type_of<P>, Purpose>>;

/// The row that `Job` ends with, or the error that says why there is none.
template <const auto& P, class Job, class... Context>
constexpr solution_t<type_of<P>> only_row() {
    using error [[maybe_unused]] = raised<sizeof(failure<Job>)>;
    if constexpr (!answered<Job>) {
        return {};
    } else {
        if constexpr (!sliced<Job>::checkpoint().found) {
            using unsolvable [[maybe_unused]] =
                raised<sizeof(typename search_of<P>::template why_unsolvable<P, Context...>)>;
        }
        return sliced<Job>::checkpoint().row;
    }
}

template <const auto& P, std::same_as<void> NoJob, class... Context>
constexpr solution_t<type_of<P>> only_row() {
    using error [[maybe_unused]] = raised<sizeof(no_cost<P>)>;
    return {};
}

template <const auto& P>
auto pick_best_job() {
    if constexpr (has_cost<type_of<P>>) {
        return search_of<P>::template best<P>();
    } else {
        return std::type_identity<void>{};
    }
}

template <const auto& P>
using best_job_if_any = typename decltype(pick_best_job<P>())::type;

template <const auto& P>
constexpr bool has_any_solution() {
    using error [[maybe_unused]] = raised<sizeof(failure<seek_job<P, purpose::any>>)>;
    return sliced<seek_job<P, purpose::any>>::checkpoint().found;
}

template <const auto& P, std::size_t Expected>
constexpr bool check_count() {
    constexpr std::size_t actual = search_of<P>::template count<P>();
    if constexpr (actual != Expected && search_of<P>::template counted<P>()) {
        using error [[maybe_unused]] =
            raised<sizeof(wrong_solution_count<expected<Expected>, found<actual>>)>;
    }
    return true;
}

/// Runs a whole walk in the caller's evaluation, or at run time.
template <purpose Purpose, class Problem, class Visit>
constexpr void walk_to_end(const Problem& problem, Visit visit) {
    walk_for<Problem, Purpose> walk{};
    bool wanted = true;
    auto until_refused = [&](const solution_t<Problem>& row) { return wanted = visit(row); };
    for (progress made; wanted && made.status != walk_status::finished;) {
        made = walk.advance(problem, PTRDIFF_MAX, until_refused);
        if (made.status == walk_status::too_deep) {
            misuse("foregone: a path is deeper than the problem's max_depth. Raise max_depth.");
        }
    }
}

/// A problem object that every query accepts.
template <const auto& P>
concept query_argument =
    searchable<type_of<P>> && sizeof(typename search_of<P>::template validation<P>) != 0;

template <class Visit, class Row>
concept visitor_of = std::is_void_v<std::invoke_result_t<Visit&, const Row&>> ||
                     std::convertible_to<std::invoke_result_t<Visit&, const Row&>, bool>;

}  // namespace detail

/// The number of solutions. Builds no table, so it reaches larger problems than `solutions`.
template <const auto& Problem>
    requires detail::query_argument<Problem>
inline constexpr std::size_t count = detail::search_of<Problem>::template count<Problem>();

/// A `std::array` of every solution, in the order of the choices.
template <const auto& Problem>
    requires detail::query_argument<Problem>
inline constexpr auto solutions = detail::search_of<Problem>::template table<Problem>();

/// Whether there is a solution. Stops at the first that it finds.
template <const auto& Problem>
    requires detail::query_argument<Problem>
inline constexpr bool solvable = detail::has_any_solution<Problem>();

/// The first row of `solutions`, without searching further. An error if there is none.
template <const auto& Problem>
    requires detail::query_argument<Problem>
inline constexpr auto first =
    detail::only_row<Problem, detail::seek_job<Problem, detail::purpose::first>>();

/// The solution of least cost, the earliest on a tie. An error if there is none.
template <const auto& Problem>
    requires detail::query_argument<Problem>
inline constexpr auto best = detail::only_row<Problem, detail::best_job_if_any<Problem>>();

/// `true`, or an error that shows the expected and the found number of solutions.
template <const auto& Problem, std::size_t Expected>
    requires detail::query_argument<Problem>
inline constexpr bool expect_count = detail::check_count<Problem, Expected>();

/// Calls `visit` with each solution in order, until it returns `false`; it may also return nothing.
/// Neither sliced nor limited by a budget: it is meant for run time and for small searches.
template <detail::searchable Problem, detail::visitor_of<detail::solution_t<Problem>> Visit>
constexpr void for_each_solution(const Problem& problem, Visit&& visit) {
    detail::walk_to_end<detail::purpose::all>(problem, [&visit](const auto& row) {
        if constexpr (std::is_void_v<decltype(visit(row))>) {
            visit(row);
            return true;
        } else {
            return static_cast<bool>(visit(row));
        }
    });
}

/// The number of solutions, as a plain function.
template <detail::searchable Problem>
[[nodiscard]] constexpr std::size_t count_solutions(const Problem& problem) {
    std::size_t total = 0;
    detail::walk_to_end<detail::purpose::tally>(problem, [&total](const auto& /*row*/) {
        ++total;
        return true;
    });
    return total;
}

}  // namespace foregone
