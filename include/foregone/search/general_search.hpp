/// How each query is answered, and the hook through which a problem brings a search of its own.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "diagnostics.hpp"
#include "jobs.hpp"
#include "kept_rows.hpp"
#include "slices.hpp"
#include "walk.hpp"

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
    sizeof(Row) <= 16 ? 500'000 : std::size_t{8'000'000} / sizeof(Row);

/// How many rows `count` leaves behind for `solutions`. Past that it saves the memory, and a table
/// costs a second search.
template <class Row>
inline constexpr std::size_t shared_rows =
    (std::size_t{1} << 20) / (sizeof(Row) < 4 ? 4 : sizeof(Row));

template <class Problem>
struct general_search;

/// The hook. Specialise it for a problem's exact type, derive from `general_search`, and hide the
/// members that the problem does better. A type derived from that problem gets the general search.
template <class Problem>
struct search_for : general_search<Problem> {};

template <class Problem, purpose Purpose>
using walk_for = typename search_for<Problem>::template walk<Purpose>;

template <class Problem>
struct general_search {
    template <purpose>
    using walk = depth_first<Problem>;

    /// A type whose instantiation raises the error for `first` or `best` of no solutions.
    /// `Context` is only there to be shown.
    template <const auto& P, class... Context>
    using why_unsolvable = no_solution<P, Context...>;

    /// A type whose instantiation raises an error if the problem object is unfit for any search.
    template <const auto& P>
    using validation = std::true_type;

    template <const auto& P, std::size_t Keep = shared_rows<solution_t<Problem>>>
    using collect = collect_job<P, walk_for<type_of<P>, purpose::all>, Keep>;

    template <const auto& P>
    static constexpr std::size_t count() {
        using error [[maybe_unused]] = raised<sizeof(failure<collect<P>>)>;
        return sliced<collect<P>>::checkpoint().total;
    }

    /// Returns something whose `type` is the job that finds the row of least cost.
    template <const auto& P>
    static auto best() {
        return std::type_identity<best_job<P, walk_for<type_of<P>, purpose::all>>>{};
    }

    /// Whether `count` gave a number and not an error.
    template <const auto& P>
    static constexpr bool counted() {
        return answered<collect<P>>;
    }

    template <const auto& P>
    static constexpr auto table() {
        using row = solution_t<Problem>;
        constexpr std::size_t rows = sliced<collect<P>>::checkpoint().total;
        if constexpr (!answered<collect<P>>) {
            using error [[maybe_unused]] = raised<sizeof(failure<collect<P>>)>;
            return std::array<row, 1>{};
        } else if constexpr (rows > max_rows<row>) {
            using error [[maybe_unused]] =
                raised<sizeof(table_too_large<found<rows>, at_most<max_rows<row>>>)>;
            return std::array<row, 1>{};
        } else {
            using job = std::conditional_t<(rows > shared_rows<row>), collect<P, rows>, collect<P>>;
            using error [[maybe_unused]] = raised<sizeof(failure<job>)>;
            return join_rows<job>();
        }
    }
};

}  // namespace foregone::detail
