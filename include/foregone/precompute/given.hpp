/// Answers the queries from what a generated header holds. See docs/precompute.md.
///
/// An `answer` has `total`, the number of its rows. Unless it is a count, it has those rows as
/// `routes`, each after its length, or else the first of them as `value()`; the header then defines
/// `solutions` itself, which spares the compiler a copy. With no rows, a model's has `clash`.
/// The queries that rank rows have `wanted`, `proven` and `codes_of(rank)` in their place.
#pragma once

#include "../problem/precomputed.hpp"
#include "routes.hpp"

namespace foregone::detail {

/// A large table of bytes is written as the first of these, and cast to the second.
template <class Table>
struct table_string {
    char32_t words[sizeof(Table) / 4 + 2];
};

template <class Table>
using padded_table = padded<Table, sizeof(table_string<Table>)>;

/// An answer's routes, for `replay`.
template <class Answer>
struct route_rows {
    std::size_t next = 0;

    [[nodiscard]] constexpr bool has_next() const { return next != std::size(Answer::routes); }

    constexpr auto take(const auto& problem, std::size_t& nodes) {
        const auto size = static_cast<std::size_t>(Answer::routes[next]);
        next += size + 1;
        nodes += size + 1;
        return row_along(problem, Answer::routes + next - size, size);
    }
};

template <class Answer>
struct given;

template <const auto& Problem, query Query, std::uint64_t Nodes>
struct given<answer<Problem, Query, Nodes>> {
    using facts = answer<Problem, Query, Nodes>;
    using row = row_t<type_of<Problem>>;

    template <const auto& P>
    static constexpr std::size_t count() {
        if constexpr (facts::total > SIZE_MAX) {
            using error [[maybe_unused]] = raised<sizeof(count_too_large<P>)>;
        }
        return static_cast<std::size_t>(facts::total);
    }

    template <const auto& P>
    static constexpr bool counted() {
        return facts::total <= SIZE_MAX;
    }

    template <const auto& P>
    static constexpr bool solvable() {
        return facts::total != 0;
    }

    template <const auto& P>
    static constexpr auto table() {
        if constexpr (facts::total == 0) {
            return std::array<row, 0>{};
        } else {
            return table_of<row, count<P>(), rows_job>();
        }
    }

    template <const auto& P>
    static constexpr auto first() {
        if constexpr (facts::total == 0) {
            using error [[maybe_unused]] =
                raised<sizeof(typename search_for<type_of<P>>::template unsolvable<P>)>;
            return row{};
        } else if constexpr (requires { facts::value(); }) {
            return facts::value();
        } else {
            return only_row<P, unmetered<first_job<P, replay<route_rows<facts>>>>>();
        }
    }

    template <const auto& P>
    static constexpr auto best() {
        return first<P>();
    }

private:
    template <std::size_t Rows>
    using rows_job = unmetered<collect_job<Problem, replay<route_rows<facts>>, Rows>>;
};

}  // namespace foregone::detail
