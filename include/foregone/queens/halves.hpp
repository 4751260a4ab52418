/// Half boards: the ways to put one queen in each of `Half` rows, on `Half` given columns.
/// See docs/queens-method.md.
///
/// Rows count outward from the middle of the board, so top and bottom halves look alike. Queens are
/// numbered from the left, and an arrangement is a permutation that gives each queen its row.
#pragma once

#include "../support/intrinsics.hpp"
#include "word.hpp"

namespace foregone::detail {

constexpr word factorial(word n) { return n < 2 ? 1 : n * factorial(n - 1); }

/// The words in a bit set of arrangements.
constexpr word set_words(word half) { return (factorial(half) + 63) / 64; }

constexpr word pairs_among(word n) { return n * (n - 1) / 2; }

/// Pairs are numbered (0, 1), (0, 2), (1, 2), (0, 3) and so on.
constexpr word second_of_pair(word pair) {
    word second = 1;
    while (pairs_among(second + 1) <= pair) ++second;
    return second;
}

constexpr word first_of_pair(word pair) { return pair - pairs_among(second_of_pair(pair)); }

/// Every arrangement. Byte q of one is the square of queen q: `8 * q + row`.
template <word Half>
inline constexpr auto arrangements = [] {
    word_list<factorial(Half)> all{.size = 1};
    // Queen q joins in the outermost row, and then trades rows with each queen before it.
    for (word q = 1; q != Half; ++q) {
        const word before = all.size;
        for (word i = 0; i != before; ++i) {
            const word grown = all.at[i] |= (8 * q + q) << 8 * q;
            for (word shift = 0, trade = 0; shift != 8 * q; shift += 8)
                trade = (grown >> shift & 7) ^ q,
                all.at[all.size++] = grown ^ trade << shift ^ trade << 8 * q;
        }
    }
    return all;
}();

/// For each pair of queens and each gap between their columns, the bit set of the arrangements in
/// which they share a diagonal. Gap 0 stands for "too far apart". Queen number `Half` is the one on
/// an odd board's middle row.
template <word... Queen, word Half = sizeof...(Queen), word Words = set_words(Half)>
constexpr auto find_attacks(constants<Queen...> /*queens*/) {
    word_list<pairs_among(Half + 1) * (Half + 1) * Words> sets;
    for (word w = 0; w != Words; ++w) {
        word on[8 * Half]{};  // For each square, the arrangements with a queen there.
        word bit = 1;
        for (word i = 64 * w, a = 0; i != arrangements<Half>.size && bit != 0; ++i, bit <<= 1)
            a = arrangements<Half>.at[i], ((on[a >> 8 * Queen & 63] |= bit), ...);
        const word past_the_end = ~(bit - 1);

        for (word second = 1, set = w; second <= Half; ++second)
            for (word first = 0; first != second; ++first)
                for (word gap = 0; gap <= Half; ++gap, set += Words) {
                    word attacked = past_the_end;
                    if (gap != 0 && second == Half) {
                        attacked |= on[8 * first + gap - 1];
                    } else if (gap != 0) {
                        for (word a = 8 * first, b = 8 * second; a + gap != 8 * first + Half;
                             ++a, ++b)
                            attacked |= (on[a] & on[b + gap]) | (on[a + gap] & on[b]);
                    }
                    sets.at[set] = attacked;
                }
    }
    return sets;
}

template <word Half>
inline constexpr auto attacks = find_attacks(indices<Half>{});

/// The arrangements that are in none of the attack sets that start at `sets`.
template <word Half, word Words = set_words(Half)>
constexpr auto arrangements_outside(auto... sets) {
    word_list<factorial(Half)> safe;
    word size = 0;
    for (word w = 0; w != Words; ++w)
        for (word rest = ~(attacks<Half>.at[sets + w] | ...); rest != 0; rest &= rest - 1)
            safe.at[size++] =
                arrangements<Half>.at[64 * w + static_cast<word>(FOREGONE_DETAIL_LOWEST_BIT(rest))];
    safe.size = size;
    return safe;
}

/// The columns of one half, ascending, and then the middle queen's, or 0 on an even board.
template <word N>
struct half_columns {
    word at[N / 2 + 1]{};

    constexpr half_columns(word own, word middle) {
        for (word i = 0; own != 0; own &= own - 1)
            at[i++] = static_cast<word>(FOREGONE_DETAIL_LOWEST_BIT(own));
        if (middle != 0) at[N / 2] = static_cast<word>(FOREGONE_DETAIL_LOWEST_BIT(middle));
    }
};

template <word Pair, word Half, word First = first_of_pair(Pair),
          word Second = second_of_pair(Pair), word Words = set_words(Half)>
constexpr word attack_set(const word (&column)[Half + 1]) {
    const word gap = column[Second] - column[First];
    return (Pair * (Half + 1) + (gap <= Half ? gap : 0 - gap <= Half ? 0 - gap : 0)) * Words;
}

/// The arrangements on these columns in which no queen attacks another.
template <word N, word... Pair>
constexpr auto safe_halves(const half_columns<N>& columns, constants<Pair...> /*pairs*/) {
    return arrangements_outside<N / 2>(attack_set<Pair, N / 2>(columns.at)...);
}

}  // namespace foregone::detail
