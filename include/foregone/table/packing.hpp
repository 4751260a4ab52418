/// Packs a constant table into bits, a chunk of rows in each evaluation. The layout is in
/// docs/formats.md.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "../support/errors.hpp"
#include "../support/numbers.hpp"
#include "values.hpp"

namespace foregone::detail {

/// One evaluation copies all the bytes together.
inline constexpr std::size_t max_packed_bytes = addressable(std::uint64_t{1} << 19, 1);

/// Added to a signed value, it gives an unsigned key of the same order.
template <class T>
inline constexpr std::uint64_t bias =
    std::is_signed_v<decltype(as_number(T{}))> ? std::uint64_t{1} << 63 : 0;

/// The 64-bit integer that a value is packed as.
template <class T>
using key_number = std::conditional_t<bias<T> != 0, std::int64_t, std::uint64_t>;

/// The least and greatest key at one position of a row.
struct key_range {
    std::uint64_t least = ~std::uint64_t{0};
    std::uint64_t greatest = 0;

    [[nodiscard]] constexpr unsigned width() const {
        unsigned bits = 0;
        for (std::uint64_t gap = least < greatest ? greatest - least : 0; gap != 0; gap >>= 1)
            ++bits;
        return bits;
    }
};

template <const auto& Table>
struct packing {
    using row = typename std::remove_cvref_t<decltype(Table)>::value_type;
    static constexpr std::size_t rows = Table.size();
    static constexpr std::size_t columns = value_count<row>();

    /// A multiple of 8, so that every chunk starts on a byte.
    static constexpr std::size_t chunk_rows = 8 * (addressable(1024, 256) / (columns + 1) + 1);
    using chunks = std::make_index_sequence<(rows + chunk_rows - 1) / chunk_rows>;

    struct chunk_keys {
        std::size_t size = 0;
        std::uint64_t at[chunk_rows * columns + 1]{};
        key_range range[columns + 1]{};
    };

    static constexpr chunk_keys read_chunk(std::size_t chunk) {
        chunk_keys keys;
        std::size_t size = 0;
        const auto append = [&size, to = keys.at]<class T>(const T* from, std::size_t count) {
            if constexpr (sizeof(T) > sizeof(std::uint64_t)) {
                for (std::size_t i = 0; i != count; ++i)
                    if (!fits<key_number<T>>(from[i]))
                        misuse("foregone: packed rows hold values of up to 64 bits.");
            }
            for (std::size_t i = 0; i != count; ++i)
                to[size++] = static_cast<std::uint64_t>(from[i]) + bias<T>;
        };
        const row* const table = Table.data();
        for (std::size_t r = chunk * chunk_rows; r != rows && r != (chunk + 1) * chunk_rows; ++r)
            for_each_run(table[r], append);
        keys.size = size;

        for (std::size_t column = 0; column != columns; ++column) {
            std::uint64_t least = keys.at[column];
            std::uint64_t greatest = least;
            for (std::size_t i = column; i < size; i += columns)
                if (keys.at[i] < least || keys.at[i] > greatest)
                    (keys.at[i] < least ? least : greatest) = keys.at[i];
            keys.range[column] = {least, greatest};
        }
        return keys;
    }

    template <std::size_t Chunk>
    static constexpr chunk_keys keys_of = read_chunk(Chunk);

    template <std::size_t... Chunk>
    static constexpr auto merge_ranges(std::index_sequence<Chunk...> /*all*/) {
        std::array<key_range, columns> all{};
        for (const key_range* part :
             std::array<const key_range*, sizeof...(Chunk)>{keys_of<Chunk>.range...}) {
            for (key_range& range : all) {
                range = {part->least < range.least ? part->least : range.least,
                         part->greatest > range.greatest ? part->greatest : range.greatest};
                ++part;
            }
        }
        return all;
    }
};

template <const auto& Table>
inline constexpr auto key_ranges = packing<Table>::merge_ranges(typename packing<Table>::chunks{});

template <const auto& Table>
inline constexpr std::size_t row_bits = [] {
    std::size_t total = 0;
    for (const key_range& range : key_ranges<Table>) total += range.width();
    return total;
}();

template <const auto& Table, std::size_t Chunk>
inline constexpr auto packed_chunk = [] {
    constexpr std::size_t columns = packing<Table>::columns;
    const auto& keys = packing<Table>::template keys_of<Chunk>;
    std::uint64_t least[columns + 1]{};
    unsigned width[columns + 1]{};
    for (std::size_t c = 0; c != columns; ++c)
        least[c] = key_ranges<Table>[c].least, width[c] = key_ranges<Table>[c].width();

    std::array<std::uint8_t, packing<Table>::chunk_rows / 8 * row_bits<Table> + 1> bytes{};
    std::uint8_t* to = bytes.data();
    std::uint64_t pending = 0;  // Its low `used` bits are not yet written.
    unsigned used = 0;
    for (std::size_t i = 0, c = 0; i != keys.size; ++i, c = c + 1 == columns ? 0 : c + 1) {
        std::uint64_t value = keys.at[i] - least[c];
        pending |= value << used & 0xFF;
        value >>= 8 - used;
        for (used += width[c]; used >= 8; used -= 8, value >>= 8) {
            *to++ = static_cast<std::uint8_t>(pending);
            pending = value & 0xFF;
        }
    }
    *to = static_cast<std::uint8_t>(pending);
    return bytes;
}();

/// Writes the table's `size` bytes.
template <const auto& Table, std::size_t... Chunk>
constexpr void copy_packed(std::uint8_t* to, std::size_t size,
                           std::index_sequence<Chunk...> /*all*/) {
    constexpr std::size_t chunk_bytes = packing<Table>::chunk_rows / 8 * row_bits<Table>;
    const std::uint8_t* const list[] = {packed_chunk<Table, Chunk>.data()..., nullptr};
    for (const std::uint8_t* const* chunk = list; size != 0; ++chunk) {
        const std::size_t count = size < chunk_bytes ? size : chunk_bytes;
        for (const std::uint8_t *from = *chunk, *end = from + count; from != end; ++from)
            *to++ = *from;
        size -= count;
    }
}

}  // namespace foregone::detail
