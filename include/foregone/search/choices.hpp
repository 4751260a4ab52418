/// The vocabulary for a state's choices and a variable's domain.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "../support/errors.hpp"
#include "../support/members.hpp"
#include "../support/numbers.hpp"

namespace foregone {
namespace detail {

template <class T>
struct interval {
    T low;
    T high;
};

template <class T>
struct stepped {
    T low;
    T high;
    std::uint64_t step;
};

/// An enum and not a struct: GCC keeps 400 bytes for every struct that a call returns.
enum class bit_indices : std::uint64_t {};

template <class... Ts>
struct shared {
    using usual = std::common_type_t<Ts...>;
    static constexpr bool loses_sign =
        (integer<Ts> && ...) && (std::is_signed_v<Ts> || ...) && std::is_unsigned_v<usual>;
    using type = std::conditional_t<loses_sign, std::int64_t, usual>;
};

/// The type that holds all of `Ts`. The usual conversions would turn -1 beside 5U into 4294967295.
template <class... Ts>
using shared_type = typename shared<Ts...>::type;

template <class To, class From>
constexpr To widen(const From& value) {
    if constexpr (std::is_unsigned_v<From> && std::is_signed_v<To> && integer<To> &&
                  sizeof(To) <= sizeof(From)) {
        if (static_cast<To>(value) < 0) {
            misuse("foregone: an unsigned value is too large for int64_t. Did it wrap below 0?");
        }
    }
    return static_cast<To>(value);
}

template <class T>
inline constexpr bool is_interval = false;
template <class T>
inline constexpr bool is_interval<interval<T>> = true;

template <class T>
inline constexpr bool is_stepped = false;
template <class T>
inline constexpr bool is_stepped<stepped<T>> = true;

/// What `between`, `one_of` and `bits` return, a `std::array` or a C array.
template <class T>
concept choice_set = is_interval<T> || is_stepped<T> || is_std_array<T> ||
                     std::is_bounded_array_v<T> || std::same_as<T, bit_indices>;

template <class T>
T element_of(const interval<T>&);
template <class T, std::size_t Size>
T element_of(const std::array<T, Size>&);
template <class T, std::size_t Size>
T element_of(const T (&)[Size]);
template <class T>
T element_of(const stepped<T>&);
int element_of(bit_indices);

template <class Choices>
using element_t = decltype(element_of(std::declval<const Choices&>()));

/// The number of values, less one for the full 64-bit range, whose end no search can reach.
template <class T>
constexpr std::uint64_t size_of(const interval<T>& values) {
    if (values.low > values.high) return 0;
    const auto gap =
        static_cast<std::uint64_t>(values.high) - static_cast<std::uint64_t>(values.low);
    return gap == UINT64_MAX ? gap : gap + 1;
}

template <class T, std::size_t Size>
constexpr std::uint64_t size_of(const std::array<T, Size>& /*values*/) {
    return Size;
}

template <class T, std::size_t Size>
constexpr std::uint64_t size_of(const T (& /*values*/)[Size]) {
    return Size;
}

template <class T>
constexpr std::uint64_t size_of(const stepped<T>& values) {
    if (values.low > values.high) return 0;
    const auto steps =
        (static_cast<std::uint64_t>(values.high) - static_cast<std::uint64_t>(values.low)) /
        values.step;
    return steps == UINT64_MAX ? steps : steps + 1;
}

/// The value to try when `rest` values are left.
template <class T>
constexpr T from_end(const interval<T>& values, std::uint64_t rest) {
    if constexpr (sizeof(T) == sizeof(std::uint64_t)) {
        return static_cast<T>(static_cast<std::uint64_t>(values.low) + (size_of(values) - rest));
    } else {
        return static_cast<T>(static_cast<std::int64_t>(values.high) + 1 -
                              static_cast<std::int64_t>(rest));
    }
}

template <class T, std::size_t Size>
constexpr T from_end(const std::array<T, Size>& values, std::uint64_t rest) {
    return values[Size - static_cast<std::size_t>(rest)];
}

template <class T, std::size_t Size>
constexpr T from_end(const T (&values)[Size], std::uint64_t rest) {
    return values[Size - static_cast<std::size_t>(rest)];
}

template <class T>
constexpr T from_end(const stepped<T>& values, std::uint64_t rest) {
    return static_cast<T>(static_cast<std::uint64_t>(values.low) +
                          (size_of(values) - rest) * values.step);
}

}  // namespace detail

/// The integers from `low` to `high`, both included. Empty when `low > high`.
template <detail::integer Low, detail::integer High>
constexpr detail::interval<detail::shared_type<Low, High>> between(Low low, High high) {
    using value = detail::shared_type<Low, High>;
    if constexpr (std::same_as<Low, High>) {
        return {low, high};
    } else {
        return {detail::widen<value>(low), detail::widen<value>(high)};
    }
}

/// Every `step`-th integer from `low`, as far as `high`.
template <detail::integer Low, detail::integer High, detail::integer Step>
constexpr detail::stepped<detail::shared_type<Low, High>> between(Low low, High high, Step step) {
    if (step <= 0) detail::misuse("foregone: the step of between must be 1 or more.");
    const auto ends = between(low, high);
    return {ends.low, ends.high, static_cast<std::uint64_t>(step)};
}

/// These values, in this order.
template <std::copyable... Values>
    requires requires { typename std::common_type_t<Values...>; }
constexpr std::array<detail::shared_type<Values...>, sizeof...(Values)> one_of(Values... values) {
    return {detail::widen<detail::shared_type<Values...>>(values)...};
}

/// The indices of the set bits of `mask`, ascending, as `int`.
template <detail::integer Mask>
    requires(sizeof(Mask) <= sizeof(std::uint64_t))
constexpr detail::bit_indices bits(Mask mask) {
    return detail::bit_indices{static_cast<std::make_unsigned_t<Mask>>(mask)};
}

}  // namespace foregone
