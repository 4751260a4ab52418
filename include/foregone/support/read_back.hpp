/// Reads an aggregate's members, to see whether its bit-fields have kept their values.
#pragma once

#include <cstddef>
#include <utility>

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

#define FOREGONE_DETAIL_CASE(count, ...)    \
    if constexpr (Count == (count)) {       \
        const auto& [__VA_ARGS__] = object; \
        use(__VA_ARGS__);                   \
    }

/// `use` must take the members by value.
template <std::size_t Count>
constexpr void read_back(const auto& object, const auto& use) {
    // clang-format off
    FOREGONE_DETAIL_CASE(1, a0)
    FOREGONE_DETAIL_CASE(2, a0, a1)
    FOREGONE_DETAIL_CASE(3, a0, a1, a2)
    FOREGONE_DETAIL_CASE(4, a0, a1, a2, a3)
    FOREGONE_DETAIL_CASE(5, a0, a1, a2, a3, a4)
    FOREGONE_DETAIL_CASE(6, a0, a1, a2, a3, a4, a5)
    FOREGONE_DETAIL_CASE(7, a0, a1, a2, a3, a4, a5, a6)
    FOREGONE_DETAIL_CASE(8, a0, a1, a2, a3, a4, a5, a6, a7)
    FOREGONE_DETAIL_CASE(9, a0, a1, a2, a3, a4, a5, a6, a7, b0)
    FOREGONE_DETAIL_CASE(10, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1)
    FOREGONE_DETAIL_CASE(11, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2)
    FOREGONE_DETAIL_CASE(12, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3)
    FOREGONE_DETAIL_CASE(13, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4)
    FOREGONE_DETAIL_CASE(14, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5)
    FOREGONE_DETAIL_CASE(15, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6)
    FOREGONE_DETAIL_CASE(16, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7)
    FOREGONE_DETAIL_CASE(17, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0)
    FOREGONE_DETAIL_CASE(18, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0, c1)
    FOREGONE_DETAIL_CASE(19, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0,
                         c1, c2)
    FOREGONE_DETAIL_CASE(20, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0,
                         c1, c2, c3)
    FOREGONE_DETAIL_CASE(21, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0,
                         c1, c2, c3, c4)
    FOREGONE_DETAIL_CASE(22, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0,
                         c1, c2, c3, c4, c5)
    FOREGONE_DETAIL_CASE(23, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0,
                         c1, c2, c3, c4, c5, c6)
    FOREGONE_DETAIL_CASE(24, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0,
                         c1, c2, c3, c4, c5, c6, c7)
    FOREGONE_DETAIL_CASE(25, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0,
                         c1, c2, c3, c4, c5, c6, c7, d0)
    FOREGONE_DETAIL_CASE(26, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0,
                         c1, c2, c3, c4, c5, c6, c7, d0, d1)
    FOREGONE_DETAIL_CASE(27, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0,
                         c1, c2, c3, c4, c5, c6, c7, d0, d1, d2)
    FOREGONE_DETAIL_CASE(28, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0,
                         c1, c2, c3, c4, c5, c6, c7, d0, d1, d2, d3)
    FOREGONE_DETAIL_CASE(29, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0,
                         c1, c2, c3, c4, c5, c6, c7, d0, d1, d2, d3, d4)
    FOREGONE_DETAIL_CASE(30, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0,
                         c1, c2, c3, c4, c5, c6, c7, d0, d1, d2, d3, d4, d5)
    FOREGONE_DETAIL_CASE(31, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0,
                         c1, c2, c3, c4, c5, c6, c7, d0, d1, d2, d3, d4, d5, d6)
    FOREGONE_DETAIL_CASE(32, a0, a1, a2, a3, a4, a5, a6, a7, b0, b1, b2, b3, b4, b5, b6, b7, c0,
                         c1, c2, c3, c4, c5, c6, c7, d0, d1, d2, d3, d4, d5, d6, d7)
    // clang-format on
}

#undef FOREGONE_DETAIL_CASE

}  // namespace foregone::detail
