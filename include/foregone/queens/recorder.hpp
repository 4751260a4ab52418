/// What becomes of the halves that join: they are counted, or kept as words.
#pragma once

#include "../support/numbers.hpp"
#include "allies.hpp"
#include "splits.hpp"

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

template <word N>
using square_list = word_list<squares_per_column*(top_margin<N> + N)>;

/// For each square of a half, its column in two rows of a board: its row if the half is the top,
/// and its row if that is the bottom.
template <word N>
inline constexpr auto in_both_halves = [] {
    square_list<N> all;
    for (word column = 0; column != top_margin<N> + N; ++column)
        for (word row = 0; row != N / 2; ++row)
            all.at[squares_per_column * column + row] =
                (column << 4 * (N - N / 2 + row)) + (column << 4 * (N / 2 - 1 - row));
    return all;
}();

template <word N, class Shifts = byte_shifts<N / 2>, class Masks = byte_masks<N / 2>>
struct recorder;

/// Keeps those images of each solution that are less than their mirror images.
template <word N, word... Shift, word... Mask>
struct recorder<N, constants<Shift...>, constants<Mask...>> : batch_words {
    /// An evaluator reads its own copy faster than the constant.
    square_list<N> in_both = in_both_halves<N>;

    /// The template arguments are only names: an evaluator reads them as literals.
    template <word Half = N / 2, word HalfBits = 4 * Half, word Bottom = (word{1} << HalfBits) - 1,
              word Top = Bottom << 4 * (N - Half), word EachRow = each_nibble & (Top | Bottom),
              word Margin = top_margin<N> * EachRow, word Sum = mirror_sum(N),
              word Leftmost = Sum / 2, word Lane = bottoms_per_block<N>>
    constexpr void operator()(const split& s, word top, const half_list<N>& bottoms, word first,
                              block partners) {
        // 1. Each half as a board that has it at both ends.
        const word shift = s.shift * EachRow;
        const word listed = (in_both.at[(top & Mask) >> Shift] + ... + (shift - Margin));
        for (; partners != 0; partners &= partners - 1) {
            const auto bit = static_cast<word>(FOREGONE_DETAIL_BLOCK_LOWEST(partners));
            const word bottom = bottoms.at[first + bit % Lane];
            word lower = (in_both.at[(bottom & Mask) >> Shift] + ... + shift);
            word upper = listed;
            if constexpr (N % 2 == 0) {
                // Swapping its ends turns a half upside down.
                if ((bit & Lane) != 0) lower = lower << HalfBits | lower >> HalfBits;
                if (bit >= 2 * Lane) upper = upper << HalfBits | upper >> HalfBits;
            }

            // 2. The board, and the board upside down.
            word upright = (upper & Top) | (lower & Bottom);
            word flipped = (lower & Top) | (upper & Bottom);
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

            // 3. `leftmost` of each, written out to spare the calls.
            if (s.own_mirror && upright > Leftmost) continue;
            at[size++] = upright <= Leftmost ? upright : Sum - upright;
            if (!s.own_half_turn) at[size++] = flipped <= Leftmost ? flipped : Sum - flipped;
        }
    }
};

}  // namespace foregone::detail
