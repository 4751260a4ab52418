/// Orders and compares rows, with no memcmp.
#pragma once

#include "errors.hpp"
#include "parts.hpp"

namespace foregone::detail {

template <class T>
concept c_string = std::is_pointer_v<T> && std::is_convertible_v<T, const char*>;

template <class T>
struct no_order {
    static_assert(never<T>,
                  "foregone: these values have no order. Give their type an operator<, or make it "
                  "a plain struct of up to 8 members and no base class.");
};

/// Negative, zero or positive as `a` is less than, equal to or greater than `b`. Arrays go element
/// by element, since std::array's operators call memcmp, which -nostdlib lacks. A plain struct with
/// no `<` goes member by member.
template <class T>
constexpr int compare(const T& a, const T& b) {
    int order = 0;
    if constexpr (c_string<T>) {
        // By text: the addresses of two literals have no order while compiling.
        for (std::size_t i = 0; (order = detail::compare(a[i], b[i])) == 0 && a[i] != '\0';) ++i;
    } else if constexpr (array_type<T>) {
        for (std::size_t i = 0; order == 0 && i != std::size(a); ++i)
            order = detail::compare(a[i], b[i]);
    } else if constexpr (requires { a < b; }) {
        order = a < b ? -1 : b < a ? 1 : 0;
    } else if constexpr (plain_struct<T>) {
        for_both(a, b, [&order](const auto& left, const auto& right) {
            return (order = detail::compare(left, right)) == 0;
        });
    } else {
        using error [[maybe_unused]] = raised<sizeof(no_order<T>)>;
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
