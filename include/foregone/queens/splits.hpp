/// The ways to share a board's columns between its top and bottom halves. See
/// docs/queens-method.md.
///
/// A set of columns is a mask. Its shape is that mask moved to column 0.
#pragma once

#include "word.hpp"

namespace foregone::detail {

/// Reverses 16 bits by swapping their bytes, nibbles, pairs and neighbours.
template <word N, word LowByte = 0x00FF, word LowNibbles = 0x0F0F, word LowPairs = 0x3333,
          word LowBits = 0x5555>
constexpr word mirrored(word columns) {
    columns = (columns & LowByte) << 8 | columns >> 8;
    columns = (columns & LowNibbles) << 4 | (columns >> 4 & LowNibbles);
    columns = (columns & LowPairs) << 2 | (columns >> 2 & LowPairs);
    return ((columns & LowBits) << 1 | (columns >> 1 & LowBits)) >> (16 - N);
}

constexpr word shape_of(word columns) { return columns >> FOREGONE_DETAIL_LOWEST_BIT(columns); }

/// The columns of the top half and, on an odd board, of the middle row. The bottom half has the
/// rest.
struct split {
    word top;
    word middle;
    word shift;  ///< The bottom's first column.
    /// A split that is its own image finds that image of each solution by itself.
    bool own_mirror;
    bool own_half_turn;
    /// The top has the centre column, so each solution stands for its transpose too.
    bool transposes;
    word images;  ///< How many boards each solution stands for.
};

template <word N>
struct split_list {
    /// The places of the narrowest shape, and for each the columns left for a middle row.
    static constexpr word capacity = (N - N / 2 + 1) * (N % 2 == 0 ? 1 : N - N / 2);

    word size = 0;
    split at[capacity]{};
};

/// Whether `bottom` comes no later than `other`: by shape, and then by place.
constexpr bool goes_below(word shape, word bottom, word other) {
    const word other_shape = other >> FOREGONE_DETAIL_LOWEST_BIT(other);
    return shape < other_shape || (shape == other_shape && bottom <= other);
}

/// The splits whose bottom has this shape, and that are searched in place of their images under
/// mirroring and flipping. That is the image with the least shape of bottom, so that few shapes
/// serve all splits. But the centre column never goes to the bottom.
template <word N>
constexpr split_list<N> splits_of(word shape) {
    constexpr word all = (word{1} << N) - 1;
    constexpr word last_column = word{1} << (N - 1);
    constexpr word centre = N % 2 << N / 2;
    const word image = mirrored<N>(shape);
    const bool symmetric = shape_of(image) == shape;
    split_list<N> list;
    for (word shift = 0; shape << shift <= all; ++shift) {
        const word bottom = shape << shift;
        const word bottom_image = image >> shift;
        if ((bottom & centre) != 0 || (symmetric && bottom_image < bottom)) continue;
        // An even board has one turn, with no middle column.
        word middles = N % 2 == 0 ? 0 : all ^ bottom;
        do {
            const word middle = middles & (0 - middles);
            const word top = all ^ bottom ^ middle;
            const word top_image = all ^ bottom_image ^ (middle == 0 ? 0 : last_column / middle);
            const bool transposes = (top & centre) != 0;
            if (bottom_image == bottom && top_image < top) continue;
            if (transposes ||
                (goes_below(shape, bottom, top) && goes_below(shape, bottom, top_image))) {
                const bool own_mirror = bottom_image == bottom && top_image == top;
                const bool own_half_turn = top_image == bottom;
                const word images = transposes ? 8 : own_mirror || own_half_turn ? 2 : 4;
                list.at[list.size++] = {top,           middle,     shift, own_mirror,
                                        own_half_turn, transposes, images};
            }
        } while ((middles &= middles - 1) != 0);
    }
    return list;
}

constexpr word binomial(word n, word k) { return k == 0 ? 1 : binomial(n - 1, k - 1) * n / k; }

/// The shapes of a half that are no greater than their mirror images.
template <word N>
inline constexpr auto shapes = [] {
    word_list<binomial(N - 1, N / 2 - 1)> list;
    // `rest` is a shape without its first column. Gosper's step goes to the next number with as
    // many bits.
    for (word rest = (word{1} << (N / 2 - 1)) - 1; rest >> (N - 1) == 0;) {
        if (const word shape = 2 * rest + 1; shape <= shape_of(mirrored<N>(shape)))
            list.at[list.size++] = shape;
        const word carried = rest + (rest & (0 - rest));
        rest = carried | shape_of(rest ^ carried) >> 2;
    }
    return list;
}();

}  // namespace foregone::detail
