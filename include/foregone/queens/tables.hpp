/// Turns the tuned search's words into counts and ordered tables.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "board.hpp"
#include "join.hpp"
#include "word.hpp"

namespace foregone::detail {

enum class variant : std::uint8_t { plain, distinct, toroidal };

template <word N, variant Variant>
constexpr batch_words only(const batch_words& all) {
    batch_words kept;
    for (word i = 0; i != all.size; ++i)
        if (Variant == variant::distinct ? is_least_image(all.at[i], indices<N>{})
                                         : is_toroidal(all.at[i], indices<N>{}))
            kept.at[kept.size++] = all.at[i];
    return kept;
}

template <word N, variant Variant, word Batch>
inline constexpr batch_words filtered_solutions = only<N, Variant>(leftmost_solutions<N, Batch>);

template <word N, variant Variant, word Batch>
constexpr const batch_words* batch_of() {
    if constexpr (Variant == variant::plain) {
        return &leftmost_solutions<N, Batch>;
    } else {
        return &filtered_solutions<N, Variant, Batch>;
    }
}

template <word N, variant Variant, class = indices<batch_count<N>>>
struct all_batches;

template <word N, variant Variant, word... Batch>
struct all_batches<N, Variant, constants<Batch...>> {
    static constexpr const batch_words* list[sizeof...(Batch)] = {batch_of<N, Variant, Batch>()...};
    static constexpr word words = [] {
        word sum = 0;
        for (const batch_words* batch : list) sum += batch->size;
        return sum;
    }();
};

/// Turns the size of each bucket into its start.
constexpr void sizes_to_starts(word (&buckets)[256]) {
    for (word i = 0, sum = 0, size = 0; i != 256; ++i, sum += size)
        size = buckets[i], buckets[i] = sum;
}

/// A radix sort on the first four rows leaves a few words in each run, which insertion finishes.
template <word N, variant Variant, word Size = all_batches<N, Variant>::words,
          word Major = 4 * (N - 2), word Minor = 4 * (N - 4)>
constexpr word_list<Size> sort_words() {
    word_list<Size> sorted;
    word major[256]{};
    word minor[256]{};
    word w = 0;
    word next = 0;
    for (const batch_words* batch : all_batches<N, Variant>::list)
        for (word i = 0, end = batch->size; i != end; ++i)
            w = batch->at[i], sorted.at[next++] = w, ++major[w >> Major], ++minor[w >> Minor & 255];
    sizes_to_starts(major);
    sizes_to_starts(minor);

    // A copy, because GCC writes out of order to an array with gaps by shifting its elements.
    word_list<Size> scratch = sorted;
    for (word i = 0; i != Size; ++i) w = sorted.at[i], scratch.at[minor[w >> Minor & 255]++] = w;
    for (word i = 0; i != Size; ++i) w = scratch.at[i], sorted.at[major[w >> Major]++] = w;

    for (word i = 1; i < Size; sorted.at[next] = w, ++i)
        for (next = i, w = sorted.at[i]; next != 0 && sorted.at[next - 1] > w; --next)
            sorted.at[next] = sorted.at[next - 1];
    return sorted;
}

template <word N, variant Variant>
inline constexpr auto sorted_words = sort_words<N, Variant>();

/// Unless it is the least of its class, each word stands for its mirror image too.
template <word N, variant Variant>
inline constexpr auto tuned_count = static_cast<std::size_t>(
    all_batches<N, Variant>::words * (Variant == variant::distinct ? 1 : 2));

/// Mirroring reverses the order, so the table's second half is its first, mirrored and backwards.
template <word N, variant Variant, word Words, word Rows, word Sum, word... Shift>
constexpr auto unpack_words() {
    std::array<board<N>, Rows> table{};
    if constexpr (Rows != 0) {
        board<N>* const to = table.data();
        for (word i = 0, w = 0; i != Rows; ++i)
            w = i < Words ? sorted_words<N, Variant>.at[i]
                          : Sum - sorted_words<N, Variant>.at[Rows - 1 - i],
            to[i] = {{static_cast<std::uint8_t>(w >> Shift & 15)...}};
    }
    return table;
}

template <word N, variant Variant, word... Row>
constexpr auto tuned_table(constants<Row...> /*rows*/) {
    return unpack_words<N, Variant, all_batches<N, Variant>::words, tuned_count<N, Variant>,
                        mirror_sum(N), 4 * (N - 1 - Row)...>();
}

}  // namespace foregone::detail
