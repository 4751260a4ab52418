/// Solutions in the fewest whole bits for each value.
#pragma once

#include "../problem/queries.hpp"
#include "../support/row_iterator.hpp"
#include "packing.hpp"

namespace foregone {
namespace detail {

/// How one position of a row is stored: `width` bits that hold the value less `low`.
template <class Word>
struct column_format {
    Word low;
    std::uint8_t width;

    friend constexpr bool operator==(const column_format&, const column_format&) = default;
};

/// In bytes.
template <class Row>
inline constexpr std::size_t widest_value = [] {
    std::size_t widest = 0;
    const Row row{};
    for_each_run(row, [&widest](const auto* first, std::size_t /*count*/) {
        if (sizeof(*first) > widest) widest = sizeof(*first);
    });
    return widest;
}();

/// 32 bits unless a row needs more: small cores shift 64 bits by calling a library.
template <class Row>
using word_for = std::conditional_t<(widest_value<Row> > 4), std::uint64_t, std::uint32_t>;

/// What a packed table knows of the rows that it was made from.
template <const auto& Table>
struct scanned {
    using row = typename value_rows<Table>::row;
    static constexpr std::size_t size = value_rows<Table>::rows;
    static constexpr const auto& ranges = key_ranges<Table>;

    static constexpr const auto& rows() { return Table; }
};

/// The same for rows in order, in which each value runs from 0 to below their number.
template <const auto& Problem, std::size_t Size>
struct permutations {
    using row = row_t<type_of<Problem>>;
    static constexpr std::size_t size = Size;

    static constexpr const auto& rows() { return solutions<Problem>; }
    static constexpr auto ranges = [] {
        std::array<key_range, value_count<row>()> all{};
        for (key_range& range : all) range = {0, all.size() - 1};
        return all;
    }();
};

template <class Source>
constexpr auto find_formats() {
    using row = typename Source::row;
    std::array<column_format<word_for<row>>, value_count<row>()> formats{};
    std::size_t column = 0;
    const row sample{};
    for_each_run(sample, [&]<class T>(const T* /*first*/, std::size_t count) {
        for (; count != 0; --count, ++column) {
            const key_range& range = Source::ranges[column];
            formats[column] = {
                static_cast<word_for<row>>(Source::size == 0 ? 0 : range.least - bias<T>),
                static_cast<std::uint8_t>(range.width())};
        }
    });
    return formats;
}

template <class Source>
inline constexpr auto column_formats = find_formats<Source>();

/// A 16-bit `size_t` counts the bytes of a table, but not its bits.
using bit_position = std::common_type_t<std::size_t, std::uint32_t>;

/// Reads a byte at a time, so it is safe on cores that fault on unaligned reads.
template <class Word>
constexpr Word read_bits(const std::uint8_t* bytes, bit_position bit, unsigned width) {
    if (width == 0) return 0;
    bytes += bit / 8;
    Word value = Word{*bytes} >> bit % 8;
    for (auto have = static_cast<unsigned>(8 - bit % 8); have < width; have += 8) {
        value |= Word{*++bytes} << have;
    }
    return value & (~Word{0} >> (8 * sizeof(Word) - width));
}

template <class Source>
struct packed_table {
    using value_type = typename Source::row;

    static constexpr std::uint64_t byte_count =
        (std::uint64_t{Source::size} * bits_in<Source::ranges> + 7) / 8;

    std::uint8_t bytes[byte_count == 0 ? 1 : byte_count];

    [[nodiscard]] static constexpr std::size_t size() { return Source::size; }
    /// For a lookup, which makes its index from these while compiling.
    static constexpr const auto& unpacked() { return Source::rows(); }

    [[nodiscard]] static constexpr bool empty() { return size() == 0; }
    [[nodiscard]] constexpr row_iterator<packed_table> begin() const { return {this, 0}; }
    [[nodiscard]] constexpr row_iterator<packed_table> end() const {
        return {this, static_cast<std::ptrdiff_t>(size())};
    }

    [[nodiscard]] constexpr value_type operator[](std::size_t index) const {
        if (index >= size()) misuse("foregone: the index is past the packed table's size().");
        value_type row{};
        auto bit = bit_position{index} * bits_in<Source::ranges>;
        std::size_t column = 0;
        for_each_run(row, [&]<class T>(T* to, std::size_t count) {
            for (; count != 0; --count) {
                const auto [low, width] = format_of(column++);
                const auto value = low + read_bits<word_for<value_type>>(bytes, bit, width);
                using number = std::conditional_t<(sizeof(T) > sizeof value), key_number<T>,
                                                  decltype(as_number(T{}))>;
                *to++ = static_cast<T>(static_cast<number>(value));
                bit += width;
            }
        });
        return row;
    }

private:
    /// Columns that are all alike, as a board's usually are, need no table of formats.
    static constexpr auto format_of([[maybe_unused]] std::size_t column) {
        constexpr bool alike = [] {
            for (const auto& format : column_formats<Source>)
                if (format != column_formats<Source>[0]) return false;
            return !column_formats<Source>.empty();
        }();
        if constexpr (alike) {
            constexpr auto low = column_formats<Source>[0].low;
            constexpr auto width = column_formats<Source>[0].width;
            return column_format<word_for<value_type>>{low, width};
        } else {
            return column_formats<Source>[column];
        }
    }
};

template <class T>
inline constexpr bool is_packed = false;
template <class Source>
inline constexpr bool is_packed<packed_table<Source>> = true;

template <class Row>
struct too_wide_to_pack {
    static_assert(
        never<Row>,
        "foregone: packed rows hold values of up to 64 bits. Use solutions<P> for these.");
};

template <std::uint64_t Bytes>
struct too_large_to_pack {
    static_assert(Bytes <= max_packed_bytes,
                  "foregone: a packed table holds at most 512 KiB. Narrow the problem.");
};

template <const auto& Table, std::size_t Chunk>
concept reads_chunk =
    requires { typename index_constant<value_rows<Table>::read_chunk(Chunk).size>; };

template <const auto& Table, std::size_t... Chunk>
constexpr bool reads_all(std::index_sequence<Chunk...> /*all*/) {
    for (const bool reads : {true, reads_chunk<Table, Chunk>...})
        if (!reads) return false;
    return true;
}

/// Only a type of over 64 bits can have a value that does not fit.
template <const auto& Table>
concept fits_packing = widest_value<typename value_rows<Table>::row> <= sizeof(std::uint64_t) ||
                       reads_all<Table>(typename value_rows<Table>::chunks{});

/// The problem has had its error.
template <const auto& Table>
    requires std::is_same_v<typename type_of<Table>::value_type, unknown_row>
constexpr auto pack() {
    return Table;
}

template <const auto& Table>
constexpr auto pack() {
    using row = typename type_of<Table>::value_type;
    // First, so that an error in the row's type has a short backtrace.
    [[maybe_unused]] constexpr std::size_t values = value_count<row>();
    if constexpr (!fits_packing<Table>) {
        using error [[maybe_unused]] = raised<sizeof(too_wide_to_pack<row>)>;
        return std::array<row, 1>{};
    } else if constexpr (packed_table<scanned<Table>>::byte_count > max_packed_bytes) {
        using error [[maybe_unused]] =
            raised<sizeof(too_large_to_pack<packed_table<scanned<Table>>::byte_count>)>;
        return std::array<row, 1>{};
    } else if constexpr (packed_table<scanned<Table>>::byte_count == 0) {
        return packed_table<scanned<Table>>{};
    } else {
        return join_chunks<packed_table<scanned<Table>>, Table>(typename packer<Table>::chunks{});
    }
}

template <const auto& Table>
inline constexpr auto as_std_array = to_std_array(Table);

template <const auto& Source>
concept packable = array_type<type_of<Source>> || query_argument<Source>;

/// A search may have its rows at hand as nibbles, if they are `permutations`.
template <const auto& Problem>
concept comes_as_nibbles = source_of<Problem, query::solutions>::packing::spans_nibbles();

template <const auto& Problem>
constexpr auto pack_nibbles() {
    using source = typename source_of<Problem, query::solutions>::packing;
    using table = packed_table<permutations<Problem, source::rows>>;
    using cast = padded<table, sizeof(source::nibbles(0))>;
    std::uint64_t start = 0;
    return __builtin_bit_cast(cast, source::nibbles(start)).table;
}

template <const auto& Source>
constexpr const auto& table_to_pack() {
    if constexpr (std::is_array_v<type_of<Source>>) {
        return as_std_array<Source>;
    } else if constexpr (array_type<type_of<Source>>) {
        return Source;
    } else {
        return solutions<Source>;
    }
}

}  // namespace detail

/// The rows of a constant array, or the solutions of a problem, with each value in the fewest bits
/// that span its column. It is a random-access range, whose `[]` returns a row by value in constant
/// time.
template <const auto& Source>
    requires detail::packable<Source>
inline constexpr auto packed = detail::pack<detail::table_to_pack<Source>()>();

// A specialisation, since one more call would copy the whole table.
template <const auto& Source>
    requires detail::packable<Source> && detail::comes_as_nibbles<Source>
inline constexpr auto packed<Source> = detail::pack_nibbles<Source>();

}  // namespace foregone
