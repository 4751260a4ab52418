/// One best row for each of some keys.
#pragma once

#include <concepts>
#include <cstddef>
#include <type_traits>

#include "../search/choices.hpp"
#include "../search/diagnostics.hpp"
#include "../search/queries.hpp"
#include "../support/compare.hpp"
#include "../support/dense.hpp"
#include "../support/numbers.hpp"

namespace foregone {
namespace detail {

template <class Key, class Row>
struct keyed_row {
    Key key;
    Row row;
};

template <class Key, class Row, std::size_t Size>
struct keyed_table {
    using value_type = keyed_row<Key, Row>;

    value_type entries[Size];

    [[nodiscard]] static constexpr std::size_t size() { return Size; }
    [[nodiscard]] constexpr const value_type* begin() const { return entries; }
    [[nodiscard]] constexpr const value_type* end() const { return entries + Size; }
    constexpr const value_type& operator[](std::size_t index) const { return entries[index]; }

    /// The row for `key`, or null. An integer of another type is compared by value, not truncated.
    template <class Given = Key>
        requires std::same_as<Given, Key> || (integer<Given> && integer<Key>)
    [[nodiscard]] constexpr const Row* find(const Given& key) const {
        if (!fits<Key>(key)) return nullptr;
        for (const value_type& entry : entries)
            if (same(entry.key, static_cast<Key>(key))) return &entry.row;
        return nullptr;
    }
};

template <auto Make, dense Key>
inline constexpr auto problem_for = Make(Key.value);

/// Shown in the error for a key with no solution.
template <auto Key>
struct for_key;

/// A problem that cannot be read has had its error where it was made.
template <auto Make, dense Key>
constexpr auto best_for() {
    if constexpr (readable<problem_for<Make, Key>>) {
        return best_search_of<problem_for<Make, Key>>::template best<problem_for<Make, Key>,
                                                                     for_key<Key.value>>();
    } else {
        return row_t<type_of<problem_for<Make, Key>>>{};
    }
}

/// Keys that rise need no comparison of each with each.
template <class Entry>
constexpr void check_keys(const Entry* entries, std::size_t size) {
    std::size_t i = 1;
    if constexpr (numeric<decltype(Entry::key)>)
        while (i != size && entries[i - 1].key < entries[i].key) ++i;
    for (; i != size; ++i)
        for (std::size_t j = 0; j != i; ++j) {
            if constexpr (numeric<decltype(Entry::key)>) {
                if (entries[i].key != entries[j].key) continue;
            }
            if (same(entries[i].key, entries[j].key))
                misuse("foregone: best_by has a key twice. Drop one.");
        }
}

template <auto Make, dense First, dense... Rest>
constexpr auto best_rows() {
    using key = shared_type<decltype(First.value), decltype(Rest.value)...>;
    using table = keyed_table<key, row_t<type_of<problem_for<Make, First>>>, 1 + sizeof...(Rest)>;
    const table rows{{{widen<key>(First.value), best_for<Make, First>()},
                      {widen<key>(Rest.value), best_for<Make, Rest>()}...}};
    check_keys(rows.entries, rows.size());
    return rows;
}

}  // namespace detail

/// `best` of `Make(key)` for each key, in the order given. `find(key)` returns a pointer to the
/// row, or null; iteration gives entries with the members `key` and `row`.
template <auto Make, detail::dense Key, detail::dense... More>
    requires detail::searchable<std::remove_cvref_t<decltype(Make(Key.value))>>
inline constexpr auto best_by = detail::best_rows<Make, Key, More...>();

}  // namespace foregone
