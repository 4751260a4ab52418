/// Packs rows of any kind, one value at a time.
#pragma once

#include "values.hpp"

namespace foregone::detail {

template <const auto& Table>
struct value_rows {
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
             std::array<const key_range*, sizeof...(Chunk)>{keys_of<Chunk>.range...})
            for (std::size_t c = 0; c != columns; ++c) all[c].include(part[c]);
        return all;
    }

    template <std::size_t RowBits>
    static constexpr auto squeeze(const chunk_keys& keys, const auto& ranges) {
        std::uint64_t least[columns + 1]{};
        unsigned width[columns + 1]{};
        for (std::size_t c = 0; c != columns; ++c) {
            least[c] = ranges[c].least;
            width[c] = ranges[c].width();
        }

        packed_units<std::uint8_t, chunk_rows / 8 * RowBits> bytes{};
        std::size_t to = 0;
        std::uint64_t pending = 0;  // Its low `used` bits are not yet written.
        unsigned used = 0;
        for (std::size_t i = 0, c = 0; i != keys.size; ++i, c = c + 1 == columns ? 0 : c + 1) {
            std::uint64_t value = keys.at[i] - least[c];
            pending |= value << used & 0xFF;
            value >>= 8 - used;
            for (used += width[c]; used >= 8; used -= 8, value >>= 8) {
                bytes.at[to++] = static_cast<std::uint8_t>(pending);
                pending = value & 0xFF;
            }
        }
        if (used != 0) bytes.at[to] = static_cast<std::uint8_t>(pending);
        return bytes;
    }
};

}  // namespace foregone::detail
