/// Looks inside rows: the members of plain structs.
#pragma once

#include <array>
#include <cstddef>
#include <type_traits>
#include <utility>

#include "ladder.hpp"

namespace foregone::detail {

template <class T>
inline constexpr bool is_std_array = false;
template <class T, std::size_t Size>
inline constexpr bool is_std_array<std::array<T, Size>> = true;

/// Clang 23's bytecode interpreter cannot run libstdc++ 16's `std::to_array`.
template <class T, std::size_t Size>
constexpr std::array<T, Size> to_std_array(const T (&values)[Size]) {
    std::array<T, Size> copy{};
    T* const to = copy.data();
    for (std::size_t i = 0; i != Size; ++i) to[i] = values[i];
    return copy;
}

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

template <class Derived>
struct any_base {
    template <class Base>
        requires(std::is_base_of_v<Base, Derived> && !std::is_same_v<Base, Derived>)
    operator Base() const;  // NOLINT(google-explicit-constructor)
};

/// C++ has no way to list the members of such an aggregate.
template <class T>
concept has_base = requires { T{any_base<T>{}}; };

template <class T>
concept plain_struct = std::is_class_v<T> && std::is_aggregate_v<T> && !is_std_array<T> &&
                       member_count<T> != 0 && !has_base<T>;

// Calls `use` with a member of an `Object`. No reference may point at a bit-field, or at a member
// that `#pragma pack` has misaligned. So `use` gets a copy of those, which is then stored. This
// must happen where the member has its name. On GCC 12, an enum's bit-field has a type of its own,
// which only `auto` reveals.
#define FOREGONE_DETAIL_USE_MEMBER(member)                                                    \
    using type = decltype(member);                                                            \
    if constexpr (!::std::is_scalar_v<type> && alignof(type) <= alignof(Object)) {            \
        use(member);                                                                          \
    } else if constexpr (::std::is_array_v<type>) {                                           \
        ::std::remove_cv_t<::std::remove_extent_t<type>> copy[::std::extent_v<type>]{};       \
        for (::std::size_t i = 0; i != ::std::extent_v<type>; ++i) copy[i] = (member)[i];     \
        use(copy);                                                                            \
        if constexpr (!::std::is_const_v<Object>)                                             \
            for (::std::size_t i = 0; i != ::std::extent_v<type>; ++i) (member)[i] = copy[i]; \
    } else {                                                                                  \
        auto copy = static_cast<::std::remove_cv_t<type>>(member);                            \
        use(copy);                                                                            \
        if constexpr (!::std::is_const_v<Object> && !::std::is_const_v<type>) {               \
            [[maybe_unused]] auto old = (member);                                             \
            (member) = static_cast<decltype(old)>(copy);                                      \
        }                                                                                     \
    }

#define FOREGONE_DETAIL_USE(index, member)                       \
    if constexpr (Index == (index)) {                            \
        FOREGONE_DETAIL_USE_MEMBER(member)                       \
        return ::std::type_identity<::std::remove_cv_t<type>>{}; \
    }

// clang-format off
#define FOREGONE_DETAIL_USE_ONE_OF(a, b, c, d, e, f, g, h, ...) \
    FOREGONE_DETAIL_USE(0, a) FOREGONE_DETAIL_USE(1, b)         \
    FOREGONE_DETAIL_USE(2, c) FOREGONE_DETAIL_USE(3, d)         \
    FOREGONE_DETAIL_USE(4, e) FOREGONE_DETAIL_USE(5, f)         \
    FOREGONE_DETAIL_USE(6, g) FOREGONE_DETAIL_USE(7, h)
// clang-format on

// The first name fills the places of those that a rung lacks.
#define FOREGONE_DETAIL_RUNG(count, ...)                                        \
    if constexpr (member_count<::std::remove_const_t<Object>> == (count)) {     \
        [[maybe_unused]] auto& [__VA_ARGS__] = object;                          \
        FOREGONE_DETAIL_USE_ONE_OF(__VA_ARGS__, a0, a0, a0, a0, a0, a0, a0, a0) \
    }

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wconversion"  // A bit-field gets back a value that it can hold.

/// Calls `use` with one member of a plain struct. Returns the identity of its type.
template <std::size_t Index, class Object>
constexpr auto with_member(Object& object, auto&& use) {
    FOREGONE_DETAIL_UP_TO_8(FOREGONE_DETAIL_RUNG)
}

#pragma GCC diagnostic pop
#undef FOREGONE_DETAIL_RUNG
#undef FOREGONE_DETAIL_USE_ONE_OF
#undef FOREGONE_DETAIL_USE

/// Calls `use(index)` for each member of a plain struct, with the index as a constant.
template <class T>
constexpr void for_each_member_index(auto&& use) {
    [&use = use]<std::size_t... Index>(std::index_sequence<Index...> /*all*/) {
        (use(std::integral_constant<std::size_t, Index>{}), ...);
    }(std::make_index_sequence<member_count<T>>{});
}

}  // namespace foregone::detail
