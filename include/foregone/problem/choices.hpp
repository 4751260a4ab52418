/// The vocabulary for a state's choices and a variable's domain.
#pragma once

#include "../support/errors.hpp"
#include "../support/numbers.hpp"
#include "../support/std_array.hpp"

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

template <class... Known>
struct type_set {
    template <class T>
    std::conditional_t<(std::is_same_v<T, Known> || ...), type_set, type_set<Known..., T>>
    operator|(type_set<T>) const;
};

/// The distinct ones among `Ts`, eight at a step: compilers limit a fold to 256 operands, and a
/// recursion to 900 levels.
template <class Set, class... Ts>
struct distinct_types : std::type_identity<decltype((Set{} | ... | type_set<Ts>{}))> {};

template <class Set, class T1, class T2, class T3, class T4, class T5, class T6, class T7, class T8,
          class... Rest>
struct distinct_types<Set, T1, T2, T3, T4, T5, T6, T7, T8, Rest...>
    : distinct_types<decltype(Set{} | type_set<T1>{} | type_set<T2>{} | type_set<T3>{} |
                              type_set<T4>{} | type_set<T5>{} | type_set<T6>{} | type_set<T7>{} |
                              type_set<T8>{}),
                     Rest...> {};

template <class Set>
struct shared {};

template <class... Ts>
    requires requires { typename std::common_type_t<Ts...>; }
struct shared<type_set<Ts...>> {
    using usual = std::common_type_t<Ts...>;
    static constexpr bool loses_sign =
        (integer<Ts> && ...) && (std::is_signed_v<Ts> || ...) && std::is_unsigned_v<usual>;
    using type = std::conditional_t<loses_sign, std::int64_t, usual>;
};

/// The type that holds all of `Ts`. The usual conversions would turn -1 beside 5U into 4294967295.
template <class... Ts>
using shared_type = typename shared<typename distinct_types<type_set<>, Ts...>::type>::type;

template <class To, class From>
constexpr To widen(const From& value) {
    if constexpr (std::is_unsigned_v<From> && std::is_signed_v<To> && integer<To> &&
                  sizeof(To) <= sizeof(From)) {
        if (static_cast<To>(value) < 0) {
            misuse("foregone: an unsigned value is too large for int64_t. Did it wrap below 0?");
        }
    }
    if constexpr (integer<From> && std::floating_point<To>) {
        if (!fits<To>(value))
            misuse("foregone: one_of would round this integer. Write the others as integers too.");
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
        const std::uint64_t bits =
            static_cast<std::uint64_t>(values.low) + (size_of(values) - rest);
        return static_cast<T>(bits);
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
    if constexpr (sizeof(value) > sizeof(std::int64_t)) {
        if (!detail::fits<std::int64_t>(low) || !detail::fits<std::int64_t>(high))
            detail::misuse("foregone: between takes integers within int64_t. Use one_of.");
    }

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
template <class... Values>
    requires detail::copyable<detail::shared_type<Values...>>
constexpr std::array<detail::shared_type<Values...>, sizeof...(Values)> one_of(Values... values) {
    using value = detail::shared_type<Values...>;
    return {detail::widen<value>(values)...};
}

}  // namespace foregone
