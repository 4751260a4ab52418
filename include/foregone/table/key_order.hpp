/// Finds, while compiling, the order in which a binary search can read a constant array of keys.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "../search/problem.hpp"
#include "../support/compare.hpp"
#include "../support/errors.hpp"
#include "../support/members.hpp"

namespace foregone::detail {

/// A scan of this many is as fast as any search.
inline constexpr std::size_t few_keys = 8;

/// Whether `compare` has an order that agrees with `same`.
template <class Key>
constexpr bool has_order() {
    if constexpr (std::is_array_v<Key> || is_std_array<Key>) {
        return has_order<std::remove_cvref_t<decltype(std::declval<Key&>()[0])>>();
    } else if constexpr (std::is_pointer_v<Key>) {
        return c_string<Key>;
    } else {
        return requires(const Key& key) { key < key; } ||
               (plain_struct<Key> && !requires(const Key& key) { key == key; });
    }
}

/// The keys rise as they are written, or are too few for it to matter.
struct as_written {
    static constexpr std::size_t position(std::size_t rank) { return rank; }
};

/// They have no order, or some are equivalent in it.
struct unordered {};

template <auto Positions>
struct by_index {
    static constexpr std::size_t position(std::size_t rank) { return Positions.at[rank]; }
};

template <std::size_t Size>
struct key_positions {
    std::conditional_t<(Size <= 0x100), std::uint8_t,
                       std::conditional_t<(Size <= 0x1'0000), std::uint16_t, std::uint32_t>>
        at[Size];
};

/// A merge sort, with an evaluation for each pass. In the result, each run of `Width` is sorted.
template <const auto& Keys, std::size_t Width, std::size_t Size = std::size(Keys)>
inline constexpr key_positions<Size> sorted_runs = [] {
    key_positions<Size> merged{};
    using position = std::remove_reference_t<decltype(merged.at[0])>;
    if constexpr (Width == 1) {
        for (std::size_t i = 0; i != Size; ++i) merged.at[i] = static_cast<position>(i);
    } else {
        const auto* const keys = std::data(Keys);
        const position* const from = sorted_runs<Keys, Width / 2>.at;
        constexpr std::size_t half = Width / 2;
        for (std::size_t to = 0; to != Size;) {
            const std::size_t middle = Size - to < half ? Size : to + half;
            const std::size_t end = Size - middle < half ? Size : middle + half;
            for (std::size_t left = to, right = middle; to != end; ++to) {
                const bool from_right =
                    left == middle ||
                    (right != end && compare(keys[from[right]], keys[from[left]]) < 0);
                merged.at[to] = from[from_right ? right++ : left++];
            }
        }
    }
    return merged;
}();

template <const auto& Keys, class Order>
constexpr bool rises_in() {
    const auto* const keys = std::data(Keys);
    for (std::size_t i = 1; i != std::size(Keys); ++i)
        if (compare(keys[Order::position(i - 1)], keys[Order::position(i)]) >= 0) return false;
    return true;
}

constexpr std::size_t power_of_two_from(std::size_t least) {
    return least <= 1 ? 1 : 2 * power_of_two_from((least + 1) / 2);
}

/// A type's `<` need not be constexpr.
template <const auto& Keys>
concept sortable = has_order<std::remove_cvref_t<decltype(Keys[0])>>() &&
                   requires { typename std::bool_constant<rises_in<Keys, as_written>()>; };

template <const auto& Keys>
constexpr auto find_key_order() {
    if constexpr (std::size(Keys) <= few_keys || !sortable<Keys>) {
        return std::conditional_t<std::size(Keys) <= few_keys, as_written, unordered>{};
    } else if constexpr (rises_in<Keys, as_written>()) {
        return as_written{};
    } else {
        using indexed = by_index<sorted_runs<Keys, power_of_two_from(std::size(Keys))>>;
        return std::conditional_t<rises_in<Keys, indexed>(), indexed, unordered>{};
    }
}

template <const auto& Keys>
using key_order = decltype(find_key_order<Keys>());

}  // namespace foregone::detail
