/// What becomes of the halves that join: they are counted, or kept as words.
#pragma once

#include "../support/block.hpp"
#include "../support/intrinsics.hpp"
#include "../support/numbers.hpp"
#include "allies.hpp"
#include "halves.hpp"
#include "splits.hpp"
#include "word.hpp"

namespace foregone::detail {

struct board_tally {
    word boards = 0;

    constexpr void operator()(const split& s, word /*top*/, const auto& /*bottoms*/, word /*first*/,
                              block partners) {
        boards += s.images * static_cast<word>(FOREGONE_DETAIL_BLOCK_COUNT(partners));
    }
};

/// How many solutions a batch has is what the search is for, so this cannot be derived. One too
/// many would stop the compile, and the tests keep the words of every N that has any.
using batch_words = word_list<addressable(8192, 2 * sizeof(word))>;

template <word N, class Rows = byte_shifts<N / 2>,
          class Columns = byte_shifts<N / 2, row_bits_of_square>>
struct recorder;

/// Keeps those images of each solution that are less than their mirror images.
template <word N, word... RowShift, word... ColumnShift>
struct recorder<N, constants<RowShift...>, constants<ColumnShift...>> : batch_words {
    /// The template arguments are only names: an evaluator reads them as literals.
    template <
        word Half = N / 2, word HalfBits = 4 * Half, word Outward = 4 * (N - Half),
        word ColumnMask = 255 / squares_per_column, word PlaceMask = 4 * (squares_per_column - 1),
        word EachRow = (each_nibble >> (64 - HalfBits)), word Margin = top_margin<N> * EachRow,
        word Sum = mirror_sum(N), word Leftmost = Sum / 2, word LowNibbles = 15 * each_byte>
    constexpr void operator()(const split& s, word top, const half_list<Half>& bottoms, word first,
                              block partners) {
        // 1. Each half as a number, with a nibble for each row and the outermost row highest. A
        // queen's place in it is four times her row.
        const word shift = s.shift * EachRow;
        const word top_places = 4 * top;
        const word upper =
            (((top >> ColumnShift & ColumnMask) << (top_places >> RowShift & PlaceMask)) + ... +
             shift) -
            Margin;
        for (; partners != 0; partners &= partners - 1) {
            const word bottom =
                bottoms.at[first + static_cast<word>(FOREGONE_DETAIL_BLOCK_LOWEST(partners))];
            const word bottom_places = 4 * bottom;
            const word lower =
                (((bottom >> ColumnShift & ColumnMask) << (bottom_places >> RowShift & PlaceMask)) +
                 ... + shift);

            // 2. Both of them backwards, in one word: `lower` in its high 32 bits, `upper` below.
            const word swapped =
                FOREGONE_DETAIL_SWAP_BYTES(upper << (64 - HalfBits) | lower << (32 - HalfBits));
            const word inward = (swapped & LowNibbles) << 4 | (swapped >> 4 & LowNibbles);

            // 3. The board, and the board upside down.
            word upright = upper << Outward | inward >> 32;
            word flipped = lower << Outward | static_cast<std::uint32_t>(inward);
            if constexpr (N % 2 != 0) {
                const word middle = static_cast<word>(FOREGONE_DETAIL_LOWEST_BIT(s.middle))
                                    << HalfBits;
                upright |= middle;
                flipped |= middle;
                if (s.transposes) {
                    const word turned = transposed(upright, indices<N>{});
                    at[size++] = leftmost<N>(turned);
                    at[size++] = leftmost<N>(upside_down<N>(turned));
                }
            }

            // 4. `leftmost` of each, written out to spare the calls.
            if (s.own_mirror && upright > Leftmost) continue;
            at[size++] = upright <= Leftmost ? upright : Sum - upright;
            if (!s.own_half_turn) at[size++] = flipped <= Leftmost ? flipped : Sum - flipped;
        }
    }
};

}  // namespace foregone::detail
