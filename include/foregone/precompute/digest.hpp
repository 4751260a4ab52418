/// A hash of a value that is the same on every target: it reads numbers and text, and no bytes.
#pragma once

#include <bit>
#include <cstdint>
#include <string_view>
#include <tuple>
#include <type_traits>

#include "../support/compare.hpp"
#include "../support/members.hpp"
#include "../support/numbers.hpp"
#include "shape.hpp"

namespace foregone::detail {

template <class T>
concept text_value = c_string<T> || std::is_same_v<T, std::string_view>;

template <class T>
concept tuple_like = !is_std_array<T> && requires { requires std::tuple_size<T>::value != 0; };

constexpr std::uint64_t mixed(std::uint64_t hash, std::uint64_t more) {
    constexpr std::uint64_t odd_mixer = 0x9E37'79B9'7F4A'7C15;
    return (hash ^ hash >> 29) * odd_mixer + more;
}

/// One of our classes shows what it holds through a friend `fingerprinted`. Any other class with
/// private members, and any pointer but text, is 0.
template <class T>
constexpr std::uint64_t digest([[maybe_unused]] const T& value) {
    std::uint64_t hash = 0;
    if constexpr (numeric<T>) {
        hash = static_cast<std::uint64_t>(value);
    } else if constexpr (std::is_floating_point_v<T> && sizeof(double) == sizeof hash) {
        // NaNs differ in their bits, and so do the two zeros.
        if (value == value && value != 0)  // NOLINT(misc-redundant-expression)
            hash = std::bit_cast<std::uint64_t>(static_cast<double>(value));
    } else if constexpr (text_value<T>) {
        if constexpr (c_string<T>)
            if (value == nullptr) return hash;
        for (const char letter : std::string_view{value})
            hash = 257 * hash + static_cast<unsigned char>(letter);
    } else if constexpr (requires { fingerprinted(value); }) {
        hash = detail::digest(fingerprinted(value));
    } else if constexpr (sequence<T> || plain_struct<T>) {
        for_each_part(value, [&hash](const auto& part, auto /*index*/) {
            hash = mixed(hash, detail::digest(part));
        });
    } else if constexpr (tuple_like<T> && requires { std::get<0>(value); }) {
        std::apply(
            [&hash](const auto&... part) { ((hash = mixed(hash, detail::digest(part))), ...); },
            value);
    }
    return hash;
}

}  // namespace foregone::detail
