/// Makes an array a chunk at a time, each in a constant evaluation of its own, so that no size
/// needs a flag.
#pragma once

#include <utility>

#include "../support/numbers.hpp"

namespace foregone::detail {

/// Row numbers have 16 bits, and so have the numbers of a hash table's slots, of which there are
/// more.
inline constexpr std::size_t most_indexed_rows = addressable(60'000, 8);

/// The compiler reads a C array several times as fast as a `std::array`.
template <class T, std::size_t Size>
struct plain_array {
    T at[Size == 0 ? 1 : Size];

    /// GCC only writes in constant time to an element that has been written before.
    constexpr void fill(T value) {
        for (T& element : at) element = value;
    }
};

/// The least type for the numbers below `End`.
template <std::size_t End>
using position_type =
    std::conditional_t<(End <= 0x100), std::uint8_t,
                       std::conditional_t<(End <= 0x1'0000), std::uint16_t, std::uint32_t>>;

/// This leaves a row 8,000 of Clang's steps, for the user's lambda or a long string.
inline constexpr std::size_t rows_per_chunk = 128;

/// A `Source` has a `size`, and `chunk(first, end)` returns what it has for those rows.
template <class Source, std::size_t Chunk>
inline constexpr auto chunk_of =
    Source::chunk(Chunk * rows_per_chunk, Source::size - Chunk * rows_per_chunk < rows_per_chunk
                                              ? Source::size
                                              : (Chunk + 1) * rows_per_chunk);

template <class Source, std::size_t... Chunk>
constexpr auto chunks_among(std::index_sequence<Chunk...> /*all*/) {
    return plain_array<decltype(&chunk_of<Source, 0>), sizeof...(Chunk)>{
        {&chunk_of<Source, Chunk>...}};
}

/// Pointers to all the chunks. There is always one.
template <class Source>
inline constexpr auto chunks_of = chunks_among<Source>(
    std::make_index_sequence<(Source::size - (Source::size != 0 ? 1 : 0)) / rows_per_chunk + 1>{});

/// For chunks that are each a `chunk_array`.
template <class Source>
inline constexpr auto joined_chunks = [] {
    plain_array<std::remove_cvref_t<decltype(chunk_of<Source, 0>.at[0])>, Source::size> all{};
    for (std::size_t i = 0; const auto* const chunk : chunks_of<Source>.at)
        for (const auto *from = chunk->at, *end = from + rows_per_chunk;
             from != end && i != Source::size; ++from)
            all.at[i++] = *from;
    return all;
}();

template <class T>
using chunk_array = plain_array<T, rows_per_chunk>;

/// A `Work` is copied from one evaluation to the next, and each calls its `advance()`.
template <class Work, int Slice>
inline constexpr Work work_after = [] {
    Work now = [] {
        if constexpr (Slice == 0) {
            return Work{};
        } else {
            return work_after<Work, Slice - 1>;
        }
    }();
    return now.advance(), now;
}();

/// The work once it `has_ended()`.
template <class Work, int Slice = 0>
constexpr const Work& finished() {
    if constexpr (work_after<Work, Slice>.has_ended()) {
        return work_after<Work, Slice>;
    } else {
        return finished<Work, Slice + 1>();
    }
}

/// For chunks that are each a `bool`.
template <class Source>
inline constexpr bool all_chunks = [] {
    for (const bool* const chunk : chunks_of<Source>.at)
        if (!*chunk) return false;
    return true;
}();

}  // namespace foregone::detail
