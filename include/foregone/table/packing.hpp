/// Packs a constant table into bits, a chunk of rows in each evaluation. The layout is in
/// docs/formats.md.
#pragma once

#include "byte_rows.hpp"
#include "value_rows.hpp"

namespace foregone::detail {

/// One evaluation holds all the bytes together.
inline constexpr std::size_t max_packed_bytes = addressable(std::uint64_t{1} << 19, 1);

template <const auto& Table>
concept reads_by_words = made_of_bytes<std::remove_cvref_t<decltype(Table)>> &&
                         byte_rows<Table>::all_small(typename byte_rows<Table>::chunks{});

template <const auto& Table>
inline constexpr auto key_ranges = [] {
    using reader = std::conditional_t<reads_by_words<Table>, byte_rows<Table>, value_rows<Table>>;
    return reader::merge_ranges(typename reader::chunks{});
}();

template <const auto& Ranges>
inline constexpr std::size_t bits_in = [] {
    std::size_t sum = 0;
    for (const key_range& range : Ranges) sum += range.width();
    return sum;
}();

template <const auto& Table>
inline constexpr std::size_t row_bits = bits_in<key_ranges<Table>>;

template <const auto& Table>
inline constexpr bool equally_wide = [] {
    for (const key_range& range : key_ranges<Table>)
        if (range.width() != key_ranges<Table>[0].width()) return false;
    return true;
}();

template <const auto& Table>
concept writes_by_words = reads_by_words<Table> && equally_wide<Table>;

template <const auto& Table>
using packer = std::conditional_t<writes_by_words<Table>, byte_rows<Table>, value_rows<Table>>;

template <const auto& Table, std::size_t Chunk>
inline constexpr auto packed_chunk = [](const auto& ranges) {
    if constexpr (writes_by_words<Table>) {
        constexpr std::size_t width = key_ranges<Table>[0].width();
        return byte_rows<Table>::template squeeze<width>(
            Chunk, ranges, std::make_index_sequence<width / sizeof(unit_of<width>)>{});
    } else {
        return value_rows<Table>::template squeeze<row_bits<Table>>(
            value_rows<Table>::template keys_of<Chunk>, ranges);
    }
}(key_ranges<Table>);

/// The chunks end to end, as a `Packed`, whose one member is the array `bytes`.
template <class Packed, const auto& Table, std::size_t... Chunk>
constexpr Packed join_chunks(std::index_sequence<Chunk...> /*all*/) {
    using chunk = std::remove_const_t<decltype(packed_chunk<Table, 0>)>;
    struct chunks {
        chunk at[sizeof...(Chunk)];
        typename chunk::unit spare;  // So that there is always padding.
    };
    auto all =
        std::bit_cast<padded<Packed, sizeof(chunks)>>(chunks{{packed_chunk<Table, Chunk>...}, 0});
    // The last byte may have the first bits of a row that only fills its chunk.
    constexpr auto last_bits = std::uint64_t{Table.size()} * row_bits<Table> % 8;
    if constexpr (last_bits != 0) all.table.bytes[sizeof(Packed) - 1] &= (1U << last_bits) - 1;
    return all.table;
}

}  // namespace foregone::detail
