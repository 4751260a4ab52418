/// Turns the tuned search's words into counts, and puts them in order.
#pragma once

#include "batches.hpp"
#include "sort.hpp"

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

template <word N, variant Variant>
inline constexpr auto sorted_words =
    sort_words<N, all_batches<N, Variant>::words>(all_batches<N, Variant>::list);

/// Unless it is the least of its class, each word stands for its mirror image too.
template <word N, variant Variant>
inline constexpr word boards_kept =
    all_batches<N, Variant>::words * (Variant == variant::distinct ? 1 : 2);

}  // namespace foregone::detail
