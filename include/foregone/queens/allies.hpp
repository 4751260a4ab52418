/// The index of a block of bottom halves: for each square of a top, the bottoms that leave it safe.
/// See docs/queens-method.md.
#pragma once

#include "halves.hpp"

namespace foregone::detail {

/// Bottoms are indexed in their shape's own columns, and a top is moved to meet them. It may begin
/// up to this far to their left, so its columns count from there.
template <word N>
inline constexpr word top_margin = N - N / 2;

/// Halves have at most seven rows on an odd board, which leaves the eighth for its middle row.
inline constexpr word middle_row = squares_per_column - 1;

/// On an even board a block has four lanes, each with a bit for each bottom: as listed, with the
/// bottom upside down, with the top upside down, and with both.
template <word N>
inline constexpr word bottoms_per_block = block_bits / (ways_up<N> * ways_up<N>);

template <word N>
using ally_index = block[squares_per_column * (top_margin<N> + N)];

template <word N, class Rows = indices<N / 2>, class Shifts = byte_shifts<N / 2>,
          class Masks = byte_masks<N / 2>>
struct indexer;

/// `(half & Mask) >> Shift` is a queen's square. GCC keeps every new integer that it computes, and
/// masking first makes few.
template <word N, word... Row, word... Shift, word... Mask>
struct indexer<N, constants<Row...>, constants<Shift...>, constants<Mask...>> {
    /// Indexes the block of `bottoms` from `first` on, for the `top_columns`.
    template <word Column = squares_per_column, word Margin = top_margin<N>,
              word Lane = bottoms_per_block<N>, word LastRow = N / 2 - 1>
    static constexpr void fill(ally_index<N>& allies, word shape, const half_list<N>& bottoms,
                               word first, word top_columns) {
        // 1. For each square, the bottoms that have a queen there.
        block users[Column * N]{};
        block bit = 1;
        for (word i = first, end = bottoms.size < first + Lane ? bottoms.size : first + Lane;
             i != end; ++i, bit <<= 1) {
            const word bottom = bottoms.at[i];
            ((users[(bottom & Mask) >> Shift] |= bit), ...);
        }
        block all = bit - 1;
        if constexpr (N % 2 == 0) all |= all << Lane;

        // 2. The same for each diagonal, named by the column in which it meets the bottom's
        // innermost row. A top's diagonals meet that row up to `reach` beside the top's columns.
        constexpr word reach = N - N / 2;
        block falling[reach + Margin + N + reach]{};
        block rising[reach + Margin + N + reach]{};
        for (word rest = shape; rest; rest &= rest - 1) {
            const auto column = static_cast<word>(FOREGONE_DETAIL_LOWEST_BIT(rest));
            const word square = Column * column;
            const word diagonal = reach + Margin + column;
            if constexpr (N % 2 == 0) {
                const block both[] = {
                    (users[square + Row] | users[square + (LastRow - Row)] << Lane)...};
                ((falling[diagonal - Row] |= both[Row], rising[diagonal + Row] |= both[Row]), ...);
            } else {
                ((falling[diagonal - Row] |= users[square + Row]), ...);
                ((rising[diagonal + Row] |= users[square + Row]), ...);
            }
        }

        // 3. A square of the top, or of the middle row, lies on two of those.
        constexpr word gap = 1 + N % 2;  // Between the innermost rows of the two halves.
        for (word rest = top_columns; rest; rest &= rest - 1) {
            const auto column = static_cast<word>(FOREGONE_DETAIL_LOWEST_BIT(rest));
            const word square = Column * column;
            const word right = reach + column + gap;
            const word left = reach + column - gap;
            if constexpr (N % 2 == 0) {
                const block safe[] = {(all ^ (falling[right + Row] | rising[left - Row]))...};
                ((allies[square + Row] = safe[Row] | safe[LastRow - Row] << 2 * Lane), ...);
            } else {
                ((allies[square + Row] = all ^ (falling[right + Row] | rising[left - Row])), ...);
                allies[square + middle_row] = all ^ (falling[right - 1] | rising[left + 1]);
            }
        }
    }
};

}  // namespace foregone::detail
