/// The values that a key may have, and how two of them compare. A struct goes member by member,
/// whatever operators it has.
#pragma once

#include "../support/numbers.hpp"
#include "text_keys.hpp"

namespace foregone::detail {

template <class T>
concept flat_array = array_type<T> && numeric<element_in<T>>;

/// Whether a `T` is made of integers, enums and text. With `Reals`, floating-point numbers count
/// too.
template <class T, bool Reals = false>
constexpr bool is_key_type() {
    if constexpr (numeric<T> || text_type<T> || std::is_floating_point_v<T>) {
        return Reals || !std::is_floating_point_v<T>;
    } else if constexpr (array_type<T> || plain_struct<T>) {
        return all_parts(parts_in<T>{}, []<class Part>(std::type_identity<Part> /*one*/) {
            return is_key_type<Part, Reals>();
        });
    } else {
        return false;
    }
}

/// Whether a `T` can hold a NaN or a null pointer.
template <class T>
concept may_lack_value = c_string<T> || !(numeric<T> || text_type<T> || flat_array<T>);

template <class T>
constexpr bool has_value([[maybe_unused]] const T& key) {
    if constexpr (!may_lack_value<T>) {
        return true;
    } else if constexpr (c_string<T>) {
        return !is_null(key);
    } else if constexpr (std::is_floating_point_v<T>) {
        return key == key;  // NOLINT(misc-redundant-expression)
    } else {
        return for_both(key, key,
                        [](const auto& part, const auto& /*again*/) { return has_value(part); });
    }
}

/// `b` is of the same type, or a `text_span` for any text.
template <bool AnyCase, class T, class Other>
constexpr bool are_same_key(const T& a, const Other& b) {
    if constexpr (number_type<T>) {
        return as_number(a) == as_number(b);
    } else if constexpr (text_type<T>) {
        return are_same_text<AnyCase>(span_of(a), span_of(b));
    } else {
        return for_both(a, b, [](const auto& of_a, const auto& of_b) {
            return are_same_key<AnyCase>(of_a, of_b);
        });
    }
}

/// Negative, zero or positive, by the exact values of any two numbers that are no NaN.
template <class A, class B>
constexpr int order_numbers(A a, B b) {
    if constexpr (std::is_floating_point_v<A> == std::is_floating_point_v<B>) {
        using common = std::common_type_t<A, B>;
        if ((a < A{}) != (b < B{})) return a < A{} ? -1 : 1;
        return static_cast<common>(a) < static_cast<common>(b)   ? -1
               : static_cast<common>(b) < static_cast<common>(a) ? 1
                                                                 : 0;
    } else if constexpr (std::is_floating_point_v<A>) {
        return -order_numbers(b, a);
    } else {
        if (!is_in_range<A>(b)) return b < 0 ? 1 : -1;
        const auto whole = static_cast<A>(b);
        return a != whole ? order_numbers(a, whole) : order_numbers(static_cast<B>(whole), b);
    }
}

/// `b` is as for `are_same_key`, or any number for a number.
template <bool AnyCase, class T, class Other>
constexpr int order_keys(const T& a, const Other& b) {
    if constexpr (number_type<T>) {
        return order_numbers(+as_number(a), +as_number(b));
    } else if constexpr (text_type<T>) {
        return order_texts<AnyCase>(span_of(a), span_of(b));
    } else {
        int order = 0;
        for_both(a, b, [&order](const auto& of_a, const auto& of_b) {
            return (order = order_keys<AnyCase>(of_a, of_b)) == 0;
        });
        return order;
    }
}

}  // namespace foregone::detail
