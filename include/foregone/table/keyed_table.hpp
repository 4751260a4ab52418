/// A row for each of some keys, and its lookup.
#pragma once

#include "exact_key.hpp"
#include "value_finder.hpp"

namespace foregone::detail {

template <class Key, class Row>
struct keyed_row {
    Key key;
    Row row;
};

template <class Given, class Key>
concept lookup_key = std::same_as<Given, Key> || (integer<Given> && integer<Key>) ||
                     (!numeric<Key> && std::convertible_to<const Given&, Key>);

/// `Finder` is in the type, so the object is only its entries.
template <class Key, class Row, std::size_t Size, class Finder = scanning_finder>
struct keyed_table {
    using value_type = keyed_row<Key, Row>;

    value_type entries[Size];

    [[nodiscard]] static constexpr std::size_t size() { return Size; }
    [[nodiscard]] constexpr const value_type* begin() const { return entries; }
    [[nodiscard]] constexpr const value_type* end() const { return entries + Size; }
    constexpr const value_type& operator[](std::size_t index) const { return entries[index]; }

    /// The row for `key`, or null. A number of another type is compared by value.
    template <lookup_key<Key> Given = Key>
    [[nodiscard]] constexpr const Row* find(const Given& key) const {
        if (!converts_exactly<Key>(key)) return nullptr;
        const std::size_t at = Finder::find(
            Size, [this](std::size_t i) -> const Key& { return entries[i].key; },
            converted<Key>(key));
        return at != Size ? &entries[at].row : nullptr;
    }
};

}  // namespace foregone::detail
