/// The rows that a finished `collect_job` left in its slices.
#pragma once

#include <optional>  // For std::construct_at, which it needs. <memory> would double the headers' cost.

#include "diagnostics.hpp"
#include "replay.hpp"

namespace foregone::detail {

template <class Row>
struct row_span {
    const Row* first = nullptr;
    std::size_t size = 0;
};

template <class Row, class Result>
constexpr row_span<Row> rows_in() {
    if constexpr (std::is_void_v<Result>) {
        return {};
    } else {
        return {Result::get().rows, Result::get().size};
    }
}

template <class Job, std::size_t... Index>
constexpr auto spans_of(std::index_sequence<Index...> /*slices*/) {
    using row = typename Job::solution;
    return std::array<row_span<row>, sizeof...(Index)>{
        rows_in<row, typename slice<Job, Index + 1>::result>()...};
}

template <class Job>
constexpr auto kept_rows() {
    return spans_of<Job>(std::make_index_sequence<sliced<Job>::length::value>{});
}

/// See `collect_job::checkpoint`.
template <class Table>
constexpr Table blank() {
    if constexpr (std::is_trivially_copyable_v<Table>) {
        return {};
    } else {
        return Table();
    }
}

template <class Job>
constexpr auto copy_rows() {
    using row = typename Job::solution;
    auto table = blank<std::array<row, sliced<Job>::checkpoint().total>>();
    auto* to = table.data();
    for (const auto [first, size] : kept_rows<Job>()) {
        // No braces: Clang charges a step for them, which would halve the largest table. And it
        // takes dozens of steps to assign a tuple, but none to copy one.
        if constexpr (std::is_trivially_copy_assignable_v<row> ||
                      !std::is_trivially_copy_constructible_v<row>) {
            for (std::size_t i = 0, end = size; i != end; ++i, ++to) *to = first[i];
        } else {
            for (std::size_t i = 0, end = size; i != end; ++i, ++to)
                std::construct_at(to, first[i]);
        }
    }
    return table;
}

template <class Rows>
struct rows_too_dear {
    static_assert(
        never<Rows>,
        "foregone: there are too many solutions for a table of rows that have constructors. "
        "Make the row a plain struct, or narrow the problem.");
};

template <class Job>
concept copies_at_once = std::is_trivially_copyable_v<typename Job::solution> ||
                         requires { typename std::bool_constant<(void(copy_rows<Job>()), true)>; };

template <class Job>
constexpr auto join_rows() {
    using row = typename Job::solution;
    if constexpr (copies_at_once<Job>) {
        return copy_rows<Job>();
    } else {
        using error [[maybe_unused]] =
            raised<sizeof(rows_too_dear<found<sliced<Job>::checkpoint().total>>)>;
        return std::array<row, 1>();
    }
}

}  // namespace foregone::detail
