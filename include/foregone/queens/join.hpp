/// The tuned search: joins top halves to bottom halves. See docs/queens-method.md.
///
/// Inner loops are folds over the queens, because an evaluator pays for every turn and every call.
/// They read local arrays, which cost it less than anything behind a pointer.
#pragma once

#include "allies.hpp"
#include "splits.hpp"

namespace foregone::detail {

template <word N, class Shifts = byte_shifts<N / 2>, class Masks = byte_masks<N / 2>>
struct joiner;

template <word N, word... Shift, word... Mask>
struct joiner<N, constants<Shift...>, constants<Mask...>> {
    static constexpr word half = N / 2;

    /// Finds the solutions of all splits whose bottom has this shape. For each top and each block
    /// of its partners it calls `found(split, top, bottoms, first, partners)`, where bit 0 of
    /// each lane of `partners` stands for `bottoms.at[first]`.
    static constexpr void search(word shape, auto& found) {
        const split_list<N> splits = splits_of<N>(shape);
        if (splits.size == 0) return;

        half_list<N> tops[splits.capacity]{};
        word top_columns = 0;
        for (word k = 0; k != splits.size; ++k) {
            const split& s = splits.at[k];
            tops[k] = tops_of(s);
            top_columns |= (s.top | s.middle) << (top_margin<N> - s.shift);
        }

        const half_list<N> bottoms = bottoms_of(shape);
        for (word first = 0; first < bottoms.size; first += bottoms_per_block<N>) {
            ally_index<N> allies{};
            indexer<N>::fill(allies, shape, bottoms, first, top_columns);
            for (word k = 0; k != splits.size; ++k) {
                const split& s = splits.at[k];
                if constexpr (N % 2 == 0) {
                    for (word i = 0, end = tops[k].size; i != end; ++i) {
                        const word top = tops[k].at[i];
                        const block partners = (allies[(top & Mask) >> Shift] & ...);
                        if (partners != 0) found(s, top, bottoms, first, partners);
                    }
                } else {
                    const block beside_middle =
                        allies[squares_per_column * column_of(s, s.middle) + middle_row];
                    for (word i = 0, end = tops[k].size; i != end; ++i) {
                        const word top = tops[k].at[i];
                        const block partners =
                            (allies[(top & Mask) >> Shift] & ... & beside_middle);
                        if (partners != 0) found(s, top, bottoms, first, partners);
                    }
                }
            }
        }
    }

private:
    /// The column of this bit, as the index counts it.
    static constexpr word column_of(const split& s, word bit) {
        return static_cast<word>(FOREGONE_DETAIL_LOWEST_BIT(bit)) + top_margin<N> - s.shift;
    }

    static constexpr half_list<N> bottoms_of(word shape) {
        half_columns<N> column{};
        for (word queen = 0; shape; shape &= shape - 1)
            column[queen++] = static_cast<word>(FOREGONE_DETAIL_LOWEST_BIT(shape));
        return half_finder<N, half>::safe_halves(column, 0);
    }

    /// Of a solution and its transpose, the one is searched in which the centre column's queen is
    /// further from the centre than the middle row's. They are never as far, or they would share a
    /// diagonal. She is made the last queen, so that the arrangements to skip are the first ones.
    static constexpr half_list<N> tops_of(const split& s) {
        const word centre = s.transposes ? word{1} << half : 0;
        half_columns<N> column{};
        word queen = 0;
        for (word rest = s.top ^ centre, offset = top_margin<N> - s.shift; rest; rest &= rest - 1)
            column[queen++] = static_cast<word>(FOREGONE_DETAIL_LOWEST_BIT(rest)) + offset;
        word rows_to_skip = 0;
        if constexpr (N % 2 != 0) {
            const word middle = column[half] = column_of(s, s.middle);
            if (s.transposes) {
                const word last = column[queen] = column_of(s, centre);
                rows_to_skip = middle < last ? last - middle : middle - last;
            }
        }
        constexpr word arrangements_per_row = factorial(half - 1);
        return half_finder<N, N - half>::safe_halves(column, rows_to_skip * arrangements_per_row);
    }
};

}  // namespace foregone::detail
