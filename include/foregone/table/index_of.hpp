/// Finds a row's position in a table.
#pragma once

#include "exact_key.hpp"
#include "packed.hpp"
#include "value_finder.hpp"

namespace foregone {
namespace detail {

template <class Table>
using row_of = std::remove_cvref_t<decltype(std::declval<const Table&>()[0])>;

template <class Table>
concept row_table = requires(const Table& table) {
    typename row_of<Table>;
    std::size(table);
};

template <class Given, class Table>
concept row_for_table = row_table<Table> && std::convertible_to<const Given&, const row_of<Table>&>;

template <const auto& Table>
inline constexpr std::size_t rows_per_check = 4096 / sizeof(Table[0]) + 1;

template <const auto& Table, std::size_t Part>
inline constexpr bool part_is_sorted = [] {
    const std::size_t first = Part * rows_per_check<Table> + 1;
    for (std::size_t i = first; i < std::size(Table) && i != first + rows_per_check<Table>; ++i)
        if (compare(Table[i - 1], Table[i]) > 0) return false;
    return true;
}();

template <const auto& Table, std::size_t... Part>
constexpr bool parts_are_sorted(std::index_sequence<Part...> /*all*/) {
    const bool parts[] = {part_is_sorted<Table, Part>...};
    for (const bool sorted : parts)
        if (!sorted) return false;
    return true;
}

template <const auto& Table>
inline constexpr bool is_sorted = parts_are_sorted<Table>(
    std::make_index_sequence<std::size(Table) / rows_per_check<Table> + 1>{});

/// A packed table's type says where its rows come from, so its order is known while compiling.
template <class Table>
inline constexpr bool always_sorted = false;
template <const auto& Source>
inline constexpr bool always_sorted<packed_table<scanned<Source>>> = is_sorted<Source>;
template <const auto& Problem, std::size_t Size>
inline constexpr bool always_sorted<packed_table<permutations<Problem, Size>>> = true;

template <class Table>
constexpr std::optional<std::size_t> binary_search(const Table& table, const row_of<Table>& row) {
    std::size_t low = first_not_below(std::size(table),
                                      [&](std::size_t i) { return compare(table[i], row) < 0; });
    // A row's own order may take rows for equivalent that are not equal.
    for (; low != std::size(table) && compare(table[low], row) == 0; ++low)
        if (same(table[low], row)) return low;
    return std::nullopt;
}

}  // namespace detail

/// Where `row` is in `table`, by binary search. A number of another type is compared by value. A
/// miss proves nothing in a table that is not sorted, so unless the table is packed and sorted, it
/// is confirmed by reading every row.
template <detail::row_table Table, detail::row_for_table<Table> Given = detail::row_of<Table>>
[[nodiscard]] constexpr std::optional<std::size_t> index_of(const Table& table, const Given& row) {
    if (!detail::converts_exactly<detail::row_of<Table>>(row)) return std::nullopt;
    const auto& wanted = detail::converted<detail::row_of<Table>>(row);
    if (const auto hit = detail::binary_search(table, wanted); hit || detail::always_sorted<Table>)
        return hit;
    for (std::size_t i = 0, size = std::size(table); i != size; ++i)
        if (detail::same(table[i], wanted)) return i;
    return std::nullopt;
}

/// The same for a constant table, where a miss is as fast as a hit. It has a perfect hash of the
/// rows if they are narrow and compare member by member, and otherwise they must be sorted.
template <const auto& Table, class Given = detail::row_of<detail::type_of<Table>>>
    requires detail::row_for_table<Given, detail::type_of<Table>>
[[nodiscard]] constexpr std::optional<std::size_t> index_of(const Given& row) {
    using own = detail::row_of<detail::type_of<Table>>;
    if (!detail::converts_exactly<own>(row)) return std::nullopt;
    if constexpr (detail::hashed_values<Table>) {
        const std::size_t at = detail::hashing_finder<Table>::find(
            std::size(Table), detail::row_of_table<Table>, detail::converted<own>(row));
        return at != std::size(Table) ? std::optional{at} : std::nullopt;
    } else {
        if constexpr (!detail::always_sorted<detail::type_of<Table>>) {
            static_assert(
                detail::is_sorted<Table>,
                "foregone: this table is not sorted. Give its choices and domains in ascending "
                "order, or call index_of(table, row), which works in any order.");
        }
        return detail::binary_search(Table, detail::converted<own>(row));
    }
}

}  // namespace foregone
