/// Half boards: the ways to put one queen in each of `Half` rows, on `Half` given columns.
/// See docs/queens-method.md.
///
/// Rows count outward from the middle of the board, so top and bottom halves look alike. A half is
/// one word with a byte for each queen, which holds her square: `8 * column + row`. An arrangement
/// is a half with all its columns 0, so adding the columns places it.
#pragma once

#include "../support/block.hpp"
#include "word.hpp"

namespace foregone::detail {

inline constexpr word squares_per_column = 8;

constexpr word factorial(word n) { return n < 2 ? 1 : n * factorial(n - 1); }

/// The blocks in a set of that many things.
constexpr word blocks_for(word things) { return (things + block_bits - 1) / block_bits; }

constexpr word pairs_among(word n) { return n * (n - 1) / 2; }

/// Pairs are numbered (0, 1), (0, 2), (1, 2), (0, 3) and so on.
constexpr word second_of_pair(word pair) {
    word second = 1;
    while (pairs_among(second + 1) <= pair) ++second;
    return second;
}

constexpr word first_of_pair(word pair) { return pair - pairs_among(second_of_pair(pair)); }

/// A safe half is safe upside down too, unless it has a middle row beside it. So on an even board
/// each stands for two, and only the first half of the arrangements is listed: the rest are those
/// reversed.
template <word N>
inline constexpr word ways_up = N % 2 == 0 ? 2 : 1;

template <word N>
inline constexpr word listed_arrangements = factorial(N / 2) / ways_up<N>;

template <word N>
using half_list = word_list<listed_arrangements<N>>;

/// The first `Count` arrangements, in the order of the last queen's row.
template <word Half, word Count = factorial(Half)>
inline constexpr word_list<Count> arrangements = [] {
    word_list<Count> all;
    if constexpr (Half == 0) {
        all.size = 1;
    } else {
        constexpr word last = 8 * (Half - 1);
        constexpr word others = each_byte & ((word{1} << last) - 1);
        for (word row = 0; row != Half; ++row) {
            // The queens from `row` outward move up by one. Adding this sets their bytes' top bits.
            const word carries = (128 - row) * others;
            for (word i = 0; i != arrangements<Half - 1>.size && all.size != Count; ++i) {
                const word before = arrangements<Half - 1>.at[i];
                const word moving = (before + carries) >> 7 & others;
                all.at[all.size++] = before + moving + (row << last);
            }
        }
    }
    return all;
}();

/// For each pair of queens and each gap between their columns, the arrangements in which they share
/// a diagonal. Queen number `Half` is the one on an odd board's middle row.
template <word N>
struct attack_table {
    static constexpr word half = N / 2;
    static constexpr word pairs = pairs_among(N - half);

    /// The number of a pair's set for a gap of 0. Add the gap, which may be negative.
    static constexpr word set_of(word pair) { return 2 * N * pair + N; }

    struct {
        block sets[2 * N * pairs];
    } blocks[blocks_for(listed_arrangements<N>)];
};

template <word N, word... Shift>
constexpr attack_table<N> find_attacks() {
    constexpr word half = N / 2;
    constexpr word diagonal = ((Shift << Shift) | ...);  // Queen q in column q.
    attack_table<N> table{};
    for (word next = 0; auto& [sets] : table.blocks) {
        // 1. For each queen and row, the arrangements of this block that have her there.
        block on[squares_per_column * half]{};
        for (block bit = 1; bit != 0 && next != listed_arrangements<N>; bit <<= 1) {
            const word squares = arrangements<half, listed_arrangements<N>>.at[next++] + diagonal;
            ((on[squares >> Shift & 255] |= bit), ...);
        }
        // 2. Two queens attack when their rows are as far apart as their columns.
        for (word pair = 0; pair != table.pairs; ++pair) {
            const word a = squares_per_column * first_of_pair(pair);
            const word b = squares_per_column * second_of_pair(pair);
            for (word gap = 1; gap <= half; ++gap) {
                block attacked = 0;
                if (pair >= pairs_among(half)) {
                    attacked = on[a + gap - 1];
                } else {
                    for (word row = 0; row + gap != half; ++row)
                        attacked |=
                            (on[a + row] & on[b + row + gap]) | (on[a + row + gap] & on[b + row]);
                }
                sets[table.set_of(pair) - gap] = sets[table.set_of(pair) + gap] = attacked;
            }
        }
    }
    return table;
}

template <word N, class = byte_shifts<N / 2>>
inline constexpr attack_table<N> attacks{};
template <word N, word... Shift>
inline constexpr attack_table<N> attacks<N, constants<Shift...>> = find_attacks<N, Shift...>();

/// The arrangements from number `from` on that are in none of these sets, each plus `columns`.
template <word N, word Half = N / 2, word Bits = block_bits, word End = listed_arrangements<N>>
constexpr half_list<N> halves_outside(word from, word columns, auto... set) {
    half_list<N> safe;
    word size = 0;
    for (word first = from - from % Bits; first < End; first += Bits) {
        const auto& sets = attacks<N>.blocks[first / Bits].sets;
        block rest = ~(sets[set] | ...);
        if (first < from) rest &= ~block{0} << (from - first);
        if (End - first < Bits) rest &= ~(~block{0} << (End - first));
        for (; rest != 0; rest &= rest - 1)
            safe.at[size++] =
                arrangements<Half, End>.at[first +
                                           static_cast<word>(FOREGONE_DETAIL_BLOCK_LOWEST(rest))] +
                columns;
    }
    safe.size = size;
    return safe;
}

/// Each queen's column, and last the middle queen's.
template <word N>
using half_columns = word[N / 2 + 1];

template <word N, class Queens, class Sets, class Firsts, class Seconds>
struct pair_sieve;

/// `Set`, `First` and `Second` have an element for each pair of queens.
template <word N, word... Queen, word... Set, word... First, word... Second>
struct pair_sieve<N, constants<Queen...>, constants<Set...>, constants<First...>,
                  constants<Second...>> {
    /// The halves on these columns in which no queen attacks another, from arrangement `from` on.
    static constexpr half_list<N> safe_halves(const half_columns<N>& column, word from) {
        return halves_outside<N>(from, squares_per_column * ((column[Queen] << 8 * Queen) | ...),
                                 (Set + column[Second] - column[First])...);
    }
};

template <word N, word... Pair>
pair_sieve<N, indices<N / 2>, constants<attack_table<N>::set_of(Pair)...>,
           constants<first_of_pair(Pair)...>, constants<second_of_pair(Pair)...>>
    sieve_of(constants<Pair...>);

/// Keeps the first `Queens` of the `half_columns` from attacking each other.
template <word N, word Queens>
using half_finder = decltype(sieve_of<N>(indices<pairs_among(Queens)>{}));

}  // namespace foregone::detail
