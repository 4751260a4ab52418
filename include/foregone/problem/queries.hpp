/// The public queries.
#pragma once

#include "general_search.hpp"
#include "precomputed.hpp"

namespace foregone {
namespace detail {

/// Returns something whose `type` answers the queries on `P`. It raises the error of a problem that
/// is unfit for any search.
template <const auto& P>
constexpr auto pick_search() {
    using search = search_for<type_of<P>>;
    using nothing = std::type_identity<no_search<row_t<type_of<P>>>>;
    if constexpr (!problem<type_of<P>>) {
        return nothing{};
    } else if constexpr (!readable<P>) {
        using error [[maybe_unused]] = raised<sizeof(not_a_constant<P>)>;
        return nothing{};
    } else if constexpr (!search::template is_fit<P>) {
        using error [[maybe_unused]] = raised<sizeof(typename search::template unfitness<P>)>;
        return nothing{};
    } else {
        return std::type_identity<search>{};
    }
}

template <const auto& P>
using search_of = typename decltype(pick_search<P>())::type;

template <const auto& P>
concept sound_problem = std::same_as<search_of<P>, search_for<type_of<P>>>;

template <const auto& P>
constexpr auto pick_best_search() {
    if constexpr (!problem<type_of<P>> || has_cost<type_of<P>>) {
        return pick_search<P>();
    } else {
        using error [[maybe_unused]] = raised<sizeof(no_cost<P>)>;
        return std::type_identity<no_search<row_t<type_of<P>>>>{};
    }
}

template <const auto& P>
using best_search_of = typename decltype(pick_best_search<P>())::type;

// Not by way of the aliases above, each of which would add two lines to an error.
template <const auto& P>
using best_source_of = answered_by<P, query::best, typename decltype(pick_best_search<P>())::type>;
template <const auto& P, query Asked>
using source_of = answered_by<P, Asked, typename decltype(pick_search<P>())::type>;

template <const auto& P, std::size_t Expected>
constexpr bool check_count() {
    using source = source_of<P, query::count>;
    constexpr std::size_t actual = source::template count<P>();
    if constexpr (actual != Expected && source::template counted<P>()) {
        using error [[maybe_unused]] =
            raised<sizeof(wrong_solution_count<expected<Expected>, found<actual>>)>;
    }
    return true;
}

template <class Problem>
using plain_search =
    std::conditional_t<problem<Problem>, search_for<Problem>, no_search<unknown_row>>;

/// A problem object that every query accepts.
template <const auto& P>
concept query_argument = searchable<type_of<P>>;

template <class Visit, class Row>
concept visitor_of = std::is_void_v<std::invoke_result_t<Visit&, const Row&>> ||
                     std::convertible_to<std::invoke_result_t<Visit&, const Row&>, bool>;

}  // namespace detail

/// The number of solutions. It keeps only its first rows, so it reaches further than `solutions`.
template <const auto& Problem>
    requires detail::query_argument<Problem>
inline constexpr std::size_t count =
    detail::source_of<Problem, detail::query::count>::template count<Problem>();

/// A `std::array` of every solution, in the order of the choices.
template <const auto& Problem>
    requires detail::query_argument<Problem>
inline constexpr auto solutions =
    detail::source_of<Problem, detail::query::solutions>::template table<Problem>();

/// Whether there is a solution. Stops at the first that it finds.
template <const auto& Problem>
    requires detail::query_argument<Problem>
inline constexpr bool solvable =
    detail::source_of<Problem, detail::query::solvable>::template solvable<Problem>();

/// The first row of `solutions`, without searching further. An error if there is none.
template <const auto& Problem>
    requires detail::query_argument<Problem>
inline constexpr auto first =
    detail::source_of<Problem, detail::query::first>::template first<Problem>();

/// The solution of least cost, the earliest on a tie. An error if there is none.
template <const auto& Problem>
    requires detail::query_argument<Problem>
inline constexpr auto best = detail::best_source_of<Problem>::template best<Problem>();

/// `true`, or an error that shows the expected and the found number of solutions.
template <const auto& Problem, std::size_t Expected>
    requires detail::query_argument<Problem>
inline constexpr bool expect_count = detail::check_count<Problem, Expected>();

/// Calls `visit` with each solution in order, until it returns `false`; it may also return nothing.
/// Neither sliced nor limited by a budget: it is meant for run time and for small searches.
template <detail::searchable Problem, detail::visitor_of<detail::row_t<Problem>> Visit>
constexpr void for_each_solution(const Problem& problem, Visit&& visit) {
    detail::plain_search<Problem>::for_each(problem, [&visit = visit](const auto& row) {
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
    return detail::plain_search<Problem>::count_of(problem);
}

/// `first`, as a plain function. Empty if there is no solution.
template <detail::searchable Problem>
[[nodiscard]] constexpr std::optional<detail::row_t<Problem>> find_first(const Problem& problem) {
    return detail::plain_search<Problem>::first_of(problem);
}

/// `best`, as a plain function. Empty if there is no solution.
template <detail::searchable Problem>
[[nodiscard]] constexpr std::optional<detail::row_t<Problem>> find_best(const Problem& problem) {
    static_assert(!foregone::problem<Problem> || detail::has_cost<Problem>,
                  "foregone: find_best needs an objective. Give a problem `cost(const solution&) "
                  "const`, or a model minimize or maximize.");
    if constexpr (detail::has_cost<Problem>) {
        return detail::plain_search<Problem>::best_of(problem);
    } else {
        return {};
    }
}

}  // namespace foregone
