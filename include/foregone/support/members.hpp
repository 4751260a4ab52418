/// Looks inside rows: the members of plain structs.
#pragma once

#include "ladder.hpp"
#include "std_array.hpp"

namespace foregone::detail {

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

/// No reference may point at a bit-field, or at a member that `#pragma pack` has misaligned.
template <class Member, class Object>
concept referable = !std::is_scalar_v<Member> && alignof(Member) <= alignof(Object);

template <class Member, class Object>
concept writable = !std::is_const_v<Member> && !std::is_const_v<Object>;

/// Room for a copy of an array.
template <class Member>
struct elements_of {
    static constexpr std::size_t size = std::extent_v<Member>;
    std::remove_cv_t<Member> at{};
};

// Calls `use` with a member of an `Object`, or else with a copy, which is then stored. This must
// happen where the member has its name, so every header parses it 36 times: keep it short. On GCC
// 12, an enum's bit-field has a type of its own, which only `auto` reveals.
#define FOREGONE_DETAIL_USE_MEMBER(member)                                \
    using type = decltype(member);                                        \
    if constexpr (::foregone::detail::referable<type, Object>) {          \
        use(member);                                                      \
    } else if constexpr (::std::is_array_v<type>) {                       \
        ::foregone::detail::elements_of<type> copy;                       \
        for (auto i = copy.size; i-- != 0;) copy.at[i] = (member)[i];     \
        use(copy.at);                                                     \
        if constexpr (::foregone::detail::writable<type, Object>)         \
            for (auto i = copy.size; i-- != 0;) (member)[i] = copy.at[i]; \
    } else {                                                              \
        auto copy = static_cast<::std::remove_cv_t<type>>(member);        \
        use(copy);                                                        \
        if constexpr (::foregone::detail::writable<type, Object>) {       \
            [[maybe_unused]] auto old = (member);                         \
            (member) = static_cast<decltype(old)>(copy);                  \
        }                                                                 \
    }

#define FOREGONE_DETAIL_USE(index)           \
    if constexpr (Index == (index)) {        \
        FOREGONE_DETAIL_USE_MEMBER(a##index) \
        return ::std::type_identity<type>{}; \
    }

#define FOREGONE_DETAIL_USE_1 FOREGONE_DETAIL_USE(0)
#define FOREGONE_DETAIL_USE_2 FOREGONE_DETAIL_USE_1 FOREGONE_DETAIL_USE(1)
#define FOREGONE_DETAIL_USE_3 FOREGONE_DETAIL_USE_2 FOREGONE_DETAIL_USE(2)
#define FOREGONE_DETAIL_USE_4 FOREGONE_DETAIL_USE_3 FOREGONE_DETAIL_USE(3)
#define FOREGONE_DETAIL_USE_5 FOREGONE_DETAIL_USE_4 FOREGONE_DETAIL_USE(4)
#define FOREGONE_DETAIL_USE_6 FOREGONE_DETAIL_USE_5 FOREGONE_DETAIL_USE(5)
#define FOREGONE_DETAIL_USE_7 FOREGONE_DETAIL_USE_6 FOREGONE_DETAIL_USE(6)
#define FOREGONE_DETAIL_USE_8 FOREGONE_DETAIL_USE_7 FOREGONE_DETAIL_USE(7)

#define FOREGONE_DETAIL_RUNG(count, ...)                                    \
    if constexpr (member_count<::std::remove_const_t<Object>> == (count)) { \
        [[maybe_unused]] auto& [__VA_ARGS__] = object;                      \
        FOREGONE_DETAIL_USE_##count                                         \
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

struct ignore_member {
    constexpr void operator()(const auto& /*member*/) const {}
};

template <class T, std::size_t Index>
using member_of_struct = std::remove_cv_t<typename decltype(with_member<Index>(
    std::declval<const T&>(), ignore_member{}))::type>;

}  // namespace foregone::detail
