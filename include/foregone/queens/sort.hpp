/// Puts the words of all batches in order.
#pragma once

#include "recorder.hpp"
#include "word.hpp"

namespace foregone::detail {

/// One for each value of two rows.
using sort_buckets = word[256];

constexpr void sizes_to_starts(sort_buckets& bucket) {
    for (word start = 0; word & entry : bucket) {
        const word size = entry;
        entry = start;
        start += size;
    }
}

/// A radix sort on the first four rows leaves a few words in each run, which insertion finishes.
/// The result has a 0 and then the `Size` words, so that an insertion needs no test for the front.
template <word N, word Size, word Major = 4 * (N - 2), word Minor = 4 * (N - 4)>
constexpr word_list<Size + 1> sort_words(const auto& batches) {
    // 1. Count the words by their first two rows, and by the next two.
    sort_buckets major{};
    sort_buckets minor{};
    word w = 0;
    for (const batch_words* batch : batches)
        for (word i = 0, end = batch->size; i != end; ++i) {
            w = batch->at[i];
            ++major[w >> Major];
            ++minor[w >> Minor & 255];
        }
    sizes_to_starts(major);
    sizes_to_starts(minor);

    // 2. Deal them out by rows 2 and 3.
    word by_minor[Size + 1]{};
    for (const batch_words* batch : batches)
        for (word i = 0, end = batch->size; i != end; ++i) {
            w = batch->at[i];
            by_minor[minor[w >> Minor & 255]++] = w;
        }

    // 3. Deal them out by rows 0 and 1, each moving forward past the greater ones of its run.
    word_list<Size + 1> sorted;
    for (word i = 0, to = 0; i != Size; ++i) {
        w = by_minor[i];
        for (to = major[w >> Major]++; sorted.at[to] > w; --to) sorted.at[to + 1] = sorted.at[to];
        sorted.at[to + 1] = w;
    }
    return sorted;
}

}  // namespace foregone::detail
