/// Integers, bools and enums, taken by their numeric value.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <type_traits>

namespace foregone::detail {

/// `wanted`, or on a target with a 16-bit `size_t` as many things of this size as one object can
/// hold.
constexpr std::size_t addressable(std::uint64_t wanted, std::size_t size) {
    const std::size_t most = PTRDIFF_MAX / size;
    return wanted < most ? static_cast<std::size_t>(wanted) : most;
}

/// The standard's concepts of copying take a dozen instantiations for each type.
template <class T>
concept copyable = requires(const T& value) { T(value); };

template <class T>
concept integer = std::integral<T> && !std::same_as<T, bool>;

template <class T>
concept numeric = std::integral<T> || std::is_enum_v<T>;

template <class T>
concept number_type = numeric<T> || std::floating_point<T>;

template <class T>
constexpr auto as_number(T value) {
    if constexpr (std::is_enum_v<T>) {
        return static_cast<std::underlying_type_t<T>>(value);
    } else {
        return value;
    }
}

/// Whether converting a floating-point value is defined.
template <class To, std::floating_point From>
constexpr bool is_in_range(From value) {
    using limits = std::numeric_limits<To>;
    if constexpr (std::floating_point<To>) {
        return sizeof(To) >= sizeof(From) || !(value > limits::max() || value < limits::lowest()) ||
               value > std::numeric_limits<From>::max() ||
               value < std::numeric_limits<From>::lowest();
    } else {
        return value >= static_cast<From>(limits::min()) &&
               value / 2 < static_cast<From>((limits::max() >> 1) + 1);
    }
}

/// Whether a `To` can hold `value`.
template <class To, class From>
constexpr bool fits(const From& value) {
    if constexpr (std::same_as<To, From> || std::is_class_v<To> || std::is_class_v<From>) {
        return true;
    } else {
        using source = decltype(as_number(value));
        using target = decltype(as_number(To{}));
        const source from = as_number(value);
        if constexpr (std::floating_point<source>)
            if (!is_in_range<target>(from)) return false;
        const auto to = static_cast<target>(from);
        if constexpr (std::floating_point<target>)
            if (!is_in_range<source>(to)) return false;
        return static_cast<source>(to) == from && (+to > 0) == (+from > 0);
    }
}

/// The widest integer of which `Bytes` are a whole number. Fewer writes are cheaper.
template <std::uint64_t Bytes>
using unit_of = std::conditional_t<Bytes % 4 == 0, std::uint32_t,
                                   std::conditional_t<Bytes % 2 == 0, std::uint16_t, std::uint8_t>>;

}  // namespace foregone::detail
