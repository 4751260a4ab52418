/// A board of up to 16 rows in one integer, which a constant evaluator moves and compares in a
/// single step. Each row takes four bits, row 0 the highest, so words order as their boards do.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace foregone::detail {

/// Also the tuned search's only index type: an evaluator pays for every conversion.
using word = std::uint64_t;

/// The sum of any board and its left-right mirror image.
constexpr word mirror_sum(word n) { return (0x1111'1111'1111'1111U >> (64 - 4 * n)) * (n - 1); }

/// The lesser of a board and its mirror image.
template <word N, word Sum = mirror_sum(N)>
constexpr word leftmost(word w) {
    return w <= Sum / 2 ? w : Sum - w;
}

template <word N>
constexpr word upside_down(word w) {
    w = w << 32 | w >> 32;
    w = (w & 0x0000'FFFF'0000'FFFFU) << 16 | (w >> 16 & 0x0000'FFFF'0000'FFFFU);
    w = (w & 0x00FF'00FF'00FF'00FFU) << 8 | (w >> 8 & 0x00FF'00FF'00FF'00FFU);
    return ((w & 0x0F0F'0F0F'0F0F'0F0FU) << 4 | (w >> 4 & 0x0F0F'0F0F'0F0F'0F0FU)) >> (64 - 4 * N);
}

/// Constants for a fold. A template argument is a literal to the evaluator, whereas it looks up a
/// constexpr variable, and works out `4 * row`, every time.
template <word... Value>
using constants = std::integer_sequence<word, Value...>;

template <word Count>
using indices = std::make_integer_sequence<word, Count>;

/// Whether a leftmost board is the least of its eight images.
template <word... Row>
constexpr bool is_least_image(word w, constants<Row...> /*rows*/) {
    if (leftmost<sizeof...(Row)>(upside_down<sizeof...(Row)>(w)) < w) return false;
    const word turned = ((Row << 4 * (w >> 4 * Row & 15)) | ...);
    return w <= leftmost<sizeof...(Row)>(turned) &&
           w <= leftmost<sizeof...(Row)>(upside_down<sizeof...(Row)>(turned));
}

/// Whether the queens also keep apart when the diagonals wrap round.
template <word... Row, word N = sizeof...(Row)>
constexpr bool is_toroidal(word w, constants<Row...> /*rows*/) {
    return ((1U << ((w >> 4 * Row & 15) + Row) % N) | ...) == (1U << N) - 1 &&
           ((1U << ((w >> 4 * Row & 15) + N - Row) % N) | ...) == (1U << N) - 1;
}

/// An array of words of which the first `size` count. Unused room costs an evaluator nothing.
template <word Capacity>
struct word_list {
    word size = 0;
    word at[Capacity == 0 ? 1 : Capacity]{};
};

}  // namespace foregone::detail
