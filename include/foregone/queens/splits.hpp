/// The ways to share a board's columns between its top and bottom halves.
#pragma once

#include <cstdint>

#include "../support/intrinsics.hpp"
#include "word.hpp"

namespace foregone::detail {

/// Two sets of columns. On an odd board, the one that neither holds is the middle row's.
struct split {
    std::uint32_t top = 0;
    std::uint32_t bottom = 0;
};

template <word N>
constexpr std::uint32_t mirrored(std::uint32_t columns) {
    columns = (columns & 0x00FFU) << 8 | columns >> 8;
    columns = (columns & 0x0F0FU) << 4 | (columns >> 4 & 0x0F0FU);
    columns = (columns & 0x3333U) << 2 | (columns >> 2 & 0x3333U);
    return ((columns & 0x5555U) << 1 | (columns >> 1 & 0x5555U)) >> (16 - N);
}

template <word N>
struct split_list {
    word size = 0;
    split at[word{1} << (N - 1)]{};

    /// Keeps the least of the up to four splits that mirroring and flipping turn into each other.
    constexpr void add_if_least(std::uint32_t top, std::uint32_t bottom) {
        if (top < bottom && top <= mirrored<N>(bottom) &&
            (top != mirrored<N>(top) || bottom <= mirrored<N>(bottom))) {
            at[size++] = {top, bottom};
        }
    }
};

template <word N>
inline constexpr split_list<N> splits = [] {
    constexpr std::uint32_t all = (1U << N) - 1;
    split_list<N> list;
    // A top with the highest column is greater than its bottom.
    for (std::uint32_t top = 0; top != 1U << (N - 1); ++top)
        if (FOREGONE_DETAIL_BIT_COUNT(top) == N / 2 && top <= mirrored<N>(top)) {
            if (N % 2 == 0) {
                list.add_if_least(top, all ^ top);
            } else {
                for (std::uint32_t middles = all ^ top; middles != 0; middles &= middles - 1)
                    list.add_if_least(top, all ^ top ^ (middles & (0U - middles)));
            }
        }
    return list;
}();

}  // namespace foregone::detail
