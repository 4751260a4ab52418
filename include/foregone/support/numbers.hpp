/// Integers, bools and enums, taken by their numeric value.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace foregone::detail {

/// `wanted`, or on a target with a 16-bit `size_t` as many things of this size as one object can
/// hold.
constexpr std::size_t addressable(std::uint64_t wanted, std::size_t size) {
    const std::size_t most = PTRDIFF_MAX / size;
    return wanted < most ? static_cast<std::size_t>(wanted) : most;
}

template <class T>
concept integer = std::integral<T> && !std::same_as<T, bool>;

template <class T>
concept numeric = std::integral<T> || std::is_enum_v<T>;

template <class T>
constexpr auto as_number(T value) {
    if constexpr (std::is_enum_v<T>) {
        return static_cast<std::underlying_type_t<T>>(value);
    } else {
        return value;
    }
}

/// Whether a `To` can hold `value`.
template <class To, class From>
constexpr bool fits(const From& value) {
    if constexpr (std::same_as<To, From> || std::is_class_v<To> || std::is_class_v<From>) {
        return true;
    } else {
        const auto from = as_number(value);
        const auto to = static_cast<decltype(as_number(To{}))>(from);
        return static_cast<decltype(from)>(to) == from && (+to > 0) == (+from > 0);
    }
}

}  // namespace foregone::detail
