/// A row for each of some keys, and its lookup.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "../support/compare.hpp"
#include "../support/numbers.hpp"
#include "exact_key.hpp"
#include "key_order.hpp"

namespace foregone::detail {

template <class Key, class Row>
struct keyed_row {
    Key key;
    Row row;
};

template <class Given, class Key>
concept lookup_key = std::same_as<Given, Key> || (integer<Given> && integer<Key>) ||
                     (!numeric<Key> && std::convertible_to<const Given&, Key>);

/// `Order` is in the type, so the object is only its entries.
template <class Key, class Row, std::size_t Size, class Order = as_written>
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
        const auto wanted = static_cast<Key>(key);
        if constexpr (Size <= few_keys || std::is_same_v<Order, unordered>) {
            for (const value_type& entry : entries)
                if (same(entry.key, wanted)) return &entry.row;
            return nullptr;
        } else {
            const std::size_t rank = rank_of(wanted);
            return rank != Size && same(ranked(rank).key, wanted) ? &ranked(rank).row : nullptr;
        }
    }

private:
    [[nodiscard]] constexpr const value_type& ranked(std::size_t rank) const {
        return entries[Order::position(rank)];
    }

    /// The only rank that `key` can have, or `Size`.
    [[nodiscard]] constexpr std::size_t rank_of(const Key& key) const {
        if constexpr (numeric<Key> && sizeof(Key) <= sizeof(std::uint64_t)) {
            using gap = std::conditional_t<(sizeof(Key) > 4), std::uint64_t, std::uint32_t>;
            const auto least = static_cast<gap>(ranked(0).key);
            if (static_cast<gap>(ranked(Size - 1).key) - least == Size - 1) {
                const gap above = static_cast<gap>(key) - least;
                return above < Size ? static_cast<std::size_t>(above) : Size;
            }
        }
        std::size_t low = 0;
        for (std::size_t high = Size; low != high;) {
            if (const std::size_t middle = low + (high - low) / 2;
                compare(ranked(middle).key, key) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
};

}  // namespace foregone::detail
