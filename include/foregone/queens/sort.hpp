/// Puts the words of all batches in order.
#pragma once

#include "recorder.hpp"

namespace foregone::detail {

/// Most beginnings belong to no board, so with this many buckets for each word a used one has
/// about three. More would cost as much to visit as they save in moves.
inline constexpr word buckets_per_word = 4;

/// The shift that leaves the number of a word's bucket. Row 0 of a leftmost board is below 8.
constexpr word bucket_shift(word n, word words) {
    const word wanted = addressable(buckets_per_word * words, 2 * sizeof(word));
    word shift = 4 * n - 1;
    for (word buckets = 1; buckets < wanted; buckets *= 2) --shift;
    return shift;
}

/// A counting sort on the first rows, which insertion finishes. The result has a 0 and then the
/// `Size` words, so that an insertion needs no test for the front.
template <word N, word Size, word Shift = bucket_shift(N, Size),
          word Buckets = word{1} << (4 * N - 1 - Shift)>
constexpr word_list<Size + 1> sort_words(const auto& batches) {
    // 1. Count the words of each bucket.
    word next[Buckets]{};
    word used[Buckets / 64 + 1]{};
    for (const batch_words* batch : batches)
        for (word i = 0, end = batch->size, bucket = 0; i != end; ++i)
            if (next[bucket = batch->at[i] >> Shift]++ == 0)
                used[bucket / 64] |= word{1} << bucket % 64;

    // 2. Turn the counts into the place before each bucket.
    for (word first = 0, place = 0, bucket = 0, size = 0; first < Buckets; first += 64)
        for (word rest = used[first / 64]; rest != 0; rest &= rest - 1) {
            size = next[bucket = first + static_cast<word>(FOREGONE_DETAIL_LOWEST_BIT(rest))];
            next[bucket] = place;
            place += size;
        }

    // 3. Deal the words out, each moving forward past the greater ones of its bucket.
    word_list<Size + 1> sorted;
    for (const batch_words* batch : batches)
        for (word i = 0, end = batch->size, w = 0, to = 0, before = 0; i != end; ++i) {
            w = batch->at[i];
            for (to = next[w >> Shift]++; (before = sorted.at[to]) > w; --to)
                sorted.at[to + 1] = before;
            sorted.at[to + 1] = w;
        }
    return sorted;
}

}  // namespace foregone::detail
