/// The tuned search: joins top halves to bottom halves. See docs/queens-method.md.
///
/// Inner loops are folds over scalar arguments and have no braces, because an evaluator pays for
/// every statement, and three times as much for a member or an element as for a parameter.
#pragma once

#include <cstdint>

#include "../support/intrinsics.hpp"
#include "../support/numbers.hpp"
#include "halves.hpp"
#include "splits.hpp"
#include "word.hpp"

namespace foregone::detail {

/// Small enough for one evaluation at the largest N, with room to spare.
inline constexpr word splits_per_batch = 16;
using batch_words = word_list<addressable(8192, 2 * sizeof(word))>;

/// Takes one split's solutions and records the leftmost boards that they stand for.
template <word N>
struct recorder {
    batch_words& found;
    // A split that is its own image finds that image of each solution by itself.
    bool own_mirror;
    bool own_half_turn;

    constexpr void operator()(word w) const {
        if (own_mirror && w != leftmost<N>(w)) return;
        found.at[found.size++] = leftmost<N>(w);
        if (!own_half_turn) found.at[found.size++] = leftmost<N>(upside_down<N>(w));
    }
};

/// `Byte` is 8 times a queen's number: the shift of its square, and its first square.
template <word N, word Half, word... Byte>
struct joiner {
    using halves = word_list<factorial(Half)>;

    /// Records each top with each bottom that shares no diagonal with it. `top...` and `bottom...`
    /// are their columns.
    static constexpr void join(const halves& tops, const halves& bottoms, const recorder<N>& record,
                               word middle, decltype(Byte)... top, decltype(Byte)... bottom) {
        for (word first = 0, half = 0; first < bottoms.size; first += 64) {
            // For each square, the set of the next 64 bottoms that have a queen there.
            word users[8 * Half]{};
            word bit = 1;
            for (word i = first, end = bottoms.size; i != end && bit != 0; ++i, bit <<= 1)
                half = bottoms.at[i], ((users[half >> Byte & 63] |= bit), ...);
            const word in_use = bit - 1;

            // The same for each diagonal, of either direction.
            word falling[3 * N]{};
            word rising[3 * N]{};
            for (word row = 0; row != Half; ++row)
                ((falling[N + bottom - row] |= users[Byte + row],
                  rising[N + bottom + row] |= users[Byte + row]),
                 ...);

            // For each square of the top half, the bottoms that leave it safe.
            word allies[8 * Half]{};
            for (word row = 0, reach = 1 + N % 2; row != Half; ++row, ++reach)
                ((allies[Byte + row] = ~(falling[N + top + reach] | rising[N + top - reach])), ...);

            for (word i = 0, end = tops.size; i != end; ++i)
                if (half = tops.at[i], (bit = (allies[half >> Byte & 63] & ... & in_use)) != 0)
                    for (word other = 0; bit != 0; bit &= bit - 1)
                        other =
                            bottoms.at[first + static_cast<word>(FOREGONE_DETAIL_LOWEST_BIT(bit))],
                        record(((top << 4 * (half >> Byte & 7)) | ...) << 4 * (N - Half) |
                               middle << 4 * Half |
                               ((bottom << 4 * (Half - 1) >> 4 * (other >> Byte & 7)) | ...));
        }
    }
};

template <word N, word... Queen>
constexpr void search_split(split columns, batch_words& found, constants<Queen...> /*queens*/) {
    const std::uint32_t middle = ((1U << N) - 1) ^ columns.top ^ columns.bottom;
    const half_columns<N> top{columns.top, middle};
    const half_columns<N> bottom{columns.bottom, middle};
    const auto tops = safe_halves(top, indices<pairs_among((N + 1) / 2)>{});
    const auto bottoms = safe_halves(bottom, indices<pairs_among((N + 1) / 2)>{});

    const std::uint32_t image = mirrored<N>(columns.top);
    const recorder<N> record{found, image == columns.top && mirrored<N>(middle) == middle,
                             image == columns.bottom};
    // Either half may play the bottom, since the flipped board is recorded too. The smaller one
    // needs fewer rounds of 64.
    using join = joiner<N, N / 2, 8 * Queen...>;
    if (bottoms.size <= tops.size) {
        join::join(tops, bottoms, record, top.at[N / 2], top.at[Queen]..., bottom.at[Queen]...);
    } else {
        join::join(bottoms, tops, record, top.at[N / 2], bottom.at[Queen]..., top.at[Queen]...);
    }
}

template <word N>
inline constexpr word batch_count = (splits<N>.size + splits_per_batch - 1) / splits_per_batch;

template <word N>
constexpr batch_words search_batch(word batch) {
    batch_words found;
    for (word i = batch; i < splits<N>.size; i += batch_count<N>)
        search_split<N>(splits<N>.at[i], found, indices<N / 2>{});
    return found;
}

/// Together the batches hold, once each and in no order, the solutions that are less than their
/// mirror images. Each is an evaluation of its own.
template <word N, word Batch>
inline constexpr batch_words leftmost_solutions = search_batch<N>(Batch);

}  // namespace foregone::detail
