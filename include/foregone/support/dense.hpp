/// A user's value as a template argument.
#pragma once

#include "parts.hpp"

namespace foregone::detail {

template <class T>
constexpr void copy_each(T& to, const T& from) {
    if constexpr (array_type<T> || plain_struct<T>) {
        for_both(to, from, []<class Part>(Part& into, const Part& value) {
            return copy_each(into, value), true;
        });
    } else {
        to = from;
    }
}

/// GCC 12 tells template arguments apart by the members that were written, and not by where those
/// are: it takes {0, 1} for {1, 0} if each began as {}. So this writes every member.
template <class T>
struct dense {
    T value;

    // NOLINTNEXTLINE(google-explicit-constructor): the user writes a plain value.
    constexpr dense(T given) : value(given) {
        if constexpr (std::is_class_v<T> && std::is_copy_assignable_v<T>) copy_each(value, given);
    }
};

template <class T>
dense(T) -> dense<T>;

}  // namespace foregone::detail
