/// Reads an aggregate's members, to see whether its bit-fields have kept their values.
#pragma once

#include "members.hpp"

namespace foregone::detail {

/// A register has no more fields than bits.
inline constexpr std::size_t most_read_back = 32;

template <std::size_t>
struct any_member {
    template <class T>
    operator T() const;  // NOLINT(google-explicit-constructor)
};

/// Whether `T`, which that many values fill, has a member of its own for each.
template <class T, std::size_t... Index>
constexpr bool can_read_back(std::index_sequence<Index...> /*values*/) {
    return sizeof...(Index) <= most_read_back && !has_base<T> &&
           requires { T{{any_member<Index>{}}...}; };
}

struct any_union {
    template <class T>
        requires std::is_union_v<T>
    operator T() const;  // NOLINT(google-explicit-constructor)
};

/// A structured binding to an anonymous union is an error, so ask this of an aggregate first.
template <class T, class... Earlier>
constexpr bool has_union() {
    if constexpr (requires { T{Earlier{}..., any_union{}}; }) {
        return true;
    } else if constexpr (sizeof...(Earlier) != most_read_back &&
                         requires { T{Earlier{}..., any_member<0>{}}; }) {
        return has_union<T, Earlier..., any_member<0>>();
    } else {
        return false;
    }
}

#define FOREGONE_DETAIL_CASE(count, ...)    \
    if constexpr (Count == (count)) {       \
        const auto& [__VA_ARGS__] = object; \
        return use(__VA_ARGS__);            \
    }

/// `use` must take the members by value, or by a reference to const.
template <std::size_t Count>
constexpr auto read_back(const auto& object, const auto& use) {
    FOREGONE_DETAIL_UP_TO_8(FOREGONE_DETAIL_CASE)
    FOREGONE_DETAIL_FROM_9_TO_32(FOREGONE_DETAIL_CASE)
}

#undef FOREGONE_DETAIL_CASE

}  // namespace foregone::detail
