/// The index of a block of bottom halves: for each square of a top, the bottoms that leave it safe.
/// See docs/queens-method.md.
#pragma once

#include "../support/block.hpp"
#include "../support/intrinsics.hpp"
#include "halves.hpp"
#include "word.hpp"

namespace foregone::detail {

/// Bottoms are indexed in their shape's own columns, and a top is moved to meet them. It may begin
/// up to this far to their left, so its columns count from there.
template <word N>
inline constexpr word top_margin = N - N / 2;

/// Halves have at most seven rows on an odd board, which leaves the eighth for its middle row.
inline constexpr word middle_row = squares_per_column - 1;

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
    template <word Column = squares_per_column, word Margin = top_margin<N>>
    static constexpr void fill(ally_index<N>& allies, word shape, const half_list<N / 2>& bottoms,
                               word first, word top_columns) {
        // 1. For each square, the bottoms that have a queen there.
        block users[Column * N]{};
        block bit = 1;
        for (word i = first, end = bottoms.size; i != end && bit != 0; ++i, bit <<= 1) {
            const word bottom = bottoms.at[i];
            ((users[(bottom & Mask) >> Shift] |= bit), ...);
        }
        const block all = bit - 1;

        // 2. The same for each diagonal, named by the column in which it meets the bottom's
        // innermost row. A top's diagonals meet that row up to `reach` beside the top's columns.
        constexpr word reach = N - N / 2;
        block falling[reach + Margin + N + reach]{};
        block rising[reach + Margin + N + reach]{};
        for (word rest = shape; rest; rest &= rest - 1) {
            const auto column = static_cast<word>(FOREGONE_DETAIL_LOWEST_BIT(rest));
            const word square = Column * column;
            const word diagonal = reach + Margin + column;
            ((falling[diagonal - Row] |= users[square + Row]), ...);
            ((rising[diagonal + Row] |= users[square + Row]), ...);
        }

        // 3. A square of the top, or of the middle row, lies on two of those.
        constexpr word gap = 1 + N % 2;  // Between the innermost rows of the two halves.
        for (word rest = top_columns; rest; rest &= rest - 1) {
            const auto column = static_cast<word>(FOREGONE_DETAIL_LOWEST_BIT(rest));
            const word square = Column * column;
            const word right = reach + column + gap;
            const word left = reach + column - gap;
            ((allies[square + Row] = all ^ (falling[right + Row] | rising[left - Row])), ...);
            if constexpr (N % 2 != 0)
                allies[square + middle_row] = all ^ (falling[right - 1] | rising[left + 1]);
        }
    }
};

}  // namespace foregone::detail
