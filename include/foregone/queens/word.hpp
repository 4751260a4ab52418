/// A board of up to 16 rows in one integer, which a constant evaluator moves and compares in a
/// single step. Each row takes four bits, row 0 the highest, so words order as their boards do.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "../support/intrinsics.hpp"

namespace foregone::detail {

/// Also the tuned search's only index type: an evaluator pays for every conversion.
using word = std::uint64_t;

inline constexpr word each_nibble = 0x1111'1111'1111'1111;
inline constexpr word each_byte = 0x0101'0101'0101'0101;

/// The sum of any board and its left-right mirror image.
constexpr word mirror_sum(word n) { return (each_nibble >> (64 - 4 * n)) * (n - 1); }

/// The lesser of a board and its mirror image.
template <word N, word Sum = mirror_sum(N)>
constexpr word leftmost(word w) {
    return w <= Sum / 2 ? w : Sum - w;
}

template <word N, word LowNibbles = 15 * each_byte>
constexpr word upside_down(word w) {
    w = FOREGONE_DETAIL_SWAP_BYTES(w);
    return ((w & LowNibbles) << 4 | (w >> 4 & LowNibbles)) >> (64 - 4 * N);
}

/// Constants for a fold. A template argument is a literal to the evaluator, whereas it looks up a
/// constexpr variable, and works out `4 * row`, every time.
template <word... Value>
using constants = std::integer_sequence<word, Value...>;

template <word Count>
using indices = std::make_integer_sequence<word, Count>;

template <word... Index>
constants<8 * Index...> shifts_of_bytes(constants<Index...>);
template <word... Index>
constants<word{255} << 8 * Index...> masks_of_bytes(constants<Index...>);

/// Where each of the first bytes begins.
template <word Count>
using byte_shifts = decltype(shifts_of_bytes(indices<Count>{}));
template <word Count>
using byte_masks = decltype(masks_of_bytes(indices<Count>{}));

/// The image in one of the diagonals.
template <word... Row>
constexpr word transposed(word w, constants<Row...> /*rows*/) {
    return ((Row << 4 * (w >> 4 * Row & 15)) | ...);
}

/// Whether a leftmost board is the least of its eight images.
template <word... Row>
constexpr bool is_least_image(word w, constants<Row...> rows) {
    if (leftmost<sizeof...(Row)>(upside_down<sizeof...(Row)>(w)) < w) return false;
    const word turned = transposed(w, rows);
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
