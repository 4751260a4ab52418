/// A board as a route: its columns in as few words as hold them, which order as boards do.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../../queens/board.hpp"
#include "pieces.hpp"

namespace foregone::detail::host {

inline constexpr std::size_t column_bits = 5;
inline constexpr std::size_t columns_per_word = 64 / column_bits;

constexpr std::size_t shift_of_row(std::size_t row) {
    return column_bits * (columns_per_word - 1 - row % columns_per_word);
}

template <std::size_t N>
route route_of(const board<N>& b) {
    route words(N / columns_per_word + 1);
    for (std::size_t row = 0; row != N; ++row)
        words[row / columns_per_word] |= std::uint64_t{b[row]} << shift_of_row(row);
    return words;
}

template <std::size_t N>
board<N> board_of(const route& words) {
    board<N> b{};
    for (std::size_t row = 0; row != N; ++row)
        b[row] = static_cast<std::uint8_t>(words[row / columns_per_word] >> shift_of_row(row) &
                                           (max_board_size - 1));
    return b;
}

}  // namespace foregone::detail::host
