/// Looks inside rows: the members of plain structs, and comparisons that need no memcmp.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <type_traits>

#include "errors.hpp"

namespace foregone::detail {

template <class T>
inline constexpr bool is_std_array = false;
template <class T, std::size_t Size>
inline constexpr bool is_std_array<std::array<T, Size>> = true;

inline constexpr std::size_t max_members = 8;

/// Empty braces initialise exactly one member each, even an array. Zero if there are too many.
template <class T>
inline constexpr std::size_t member_count = requires { T{{}, {}, {}, {}, {}, {}, {}, {}, {}}; } ? 0
                                            : requires { T{{}, {}, {}, {}, {}, {}, {}, {}}; }   ? 8
                                            : requires { T{{}, {}, {}, {}, {}, {}, {}}; }       ? 7
                                            : requires { T{{}, {}, {}, {}, {}, {}}; }           ? 6
                                            : requires { T{{}, {}, {}, {}, {}}; }               ? 5
                                            : requires { T{{}, {}, {}, {}}; }                   ? 4
                                            : requires { T{{}, {}, {}}; }                       ? 3
                                            : requires { T{{}, {}}; }                           ? 2
                                            : requires { T{{}}; }                               ? 1
                                                                                                : 0;

template <class T>
concept plain_struct =
    std::is_class_v<T> && std::is_aggregate_v<T> && !is_std_array<T> && member_count<T> != 0;

/// Calls `use` with the members of a plain struct.
template <class T>
constexpr decltype(auto) with_members(T& object, auto&& use) {
    constexpr std::size_t count = member_count<std::remove_const_t<T>>;
    if constexpr (count == 1) {
        auto& [a] = object;
        return use(a);
    } else if constexpr (count == 2) {
        auto& [a, b] = object;
        return use(a, b);
    } else if constexpr (count == 3) {
        auto& [a, b, c] = object;
        return use(a, b, c);
    } else if constexpr (count == 4) {
        auto& [a, b, c, d] = object;
        return use(a, b, c, d);
    } else if constexpr (count == 5) {
        auto& [a, b, c, d, e] = object;
        return use(a, b, c, d, e);
    } else if constexpr (count == 6) {
        auto& [a, b, c, d, e, f] = object;
        return use(a, b, c, d, e, f);
    } else if constexpr (count == 7) {
        auto& [a, b, c, d, e, f, g] = object;
        return use(a, b, c, d, e, f, g);
    } else {
        auto& [a, b, c, d, e, f, g, h] = object;
        return use(a, b, c, d, e, f, g, h);
    }
}

template <class T>
concept c_string = std::is_pointer_v<T> && std::is_convertible_v<T, const char*>;

template <class T>
struct no_order {
    static_assert(never<T>,
                  "foregone: these values have no order. Give their type an operator<, or make it "
                  "a plain struct of up to 8 members.");
};

/// Negative, zero or positive as `a` is less than, equal to or greater than `b`. Arrays go element
/// by element, since std::array's operators call memcmp, which -nostdlib lacks. A plain struct with
/// no `<` goes member by member.
template <class T>
constexpr int compare(const T& a, const T& b) {
    int order = 0;
    if constexpr (std::is_array_v<T> || is_std_array<T>) {
        for (std::size_t i = 0; order == 0 && i != std::size(a); ++i)
            order = detail::compare(a[i], b[i]);
    } else if constexpr (c_string<T>) {
        // By text: the addresses of two literals have no order while compiling.
        for (std::size_t i = 0; (order = detail::compare(a[i], b[i])) == 0 && a[i] != '\0';) ++i;
    } else if constexpr (requires { a < b; }) {
        order = a < b ? -1 : b < a ? 1 : 0;
    } else if constexpr (!plain_struct<T>) {
        using error [[maybe_unused]] = raised<sizeof(no_order<T>)>;
    } else {
        with_members(a, [&](const auto&... left) {
            with_members(b, [&](const auto&... right) {
                static_cast<void>((((order = detail::compare(left, right)) == 0) && ...));
            });
        });
    }
    return order;
}

/// Equality by the type's own `==` where it has one.
template <class T>
constexpr bool same(const T& a, const T& b) {
    if constexpr (std::is_array_v<T> || is_std_array<T>) {
        for (std::size_t i = 0; i != std::size(a); ++i)
            if (!detail::same(a[i], b[i])) return false;
        return true;
    } else if constexpr (!c_string<T> && requires { a == b; }) {
        return a == b;
    } else {
        return detail::compare(a, b) == 0;
    }
}

}  // namespace foregone::detail
