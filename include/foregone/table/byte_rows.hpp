/// Packs rows of small bytes, such as boards, eight values at a time. The table is read as 64-bit
/// words, whose bytes are called lanes. Eight rows are a group, and fill a whole number of words.
#pragma once

#include <bit>

#include "values.hpp"

namespace foregone::detail {

using lanes = std::uint64_t;

inline constexpr lanes each_lane = 0x0101'0101'0101'0101;

/// Values stay below it, so that this bit of each lane can take the result of a comparison.
inline constexpr lanes lane_limit = 128;

template <class Row>
constexpr bool has_only_unsigned_bytes() {
    bool all = true;
    const Row row{};
    for_each_run(row, [&all]<class T>(const T* /*first*/, std::size_t /*count*/) {
        all = all && sizeof(T) == 1 && std::is_unsigned_v<decltype(as_number(T{}))>;
    });
    return all;
}

/// One evaluation looks at each lane of a group for each chunk, which these keep to 16,384 turns.
inline constexpr std::size_t widest_byte_row = 128;
inline constexpr std::size_t largest_byte_table = addressable(std::uint64_t{1} << 22, 2);

/// A table whose bytes are its values, in order.
template <class Table, class Row = typename Table::value_type>
concept made_of_bytes =
    std::endian::native == std::endian::little && std::tuple_size<Table>::value != 0 &&
    sizeof(Table) <= largest_byte_table && sizeof(Row) <= widest_byte_row &&
    std::has_unique_object_representations_v<Row> && sizeof(Row) == value_count<Row>() &&
    has_only_unsigned_bytes<Row>();

template <const auto& Table>
struct byte_rows {
    using table_type = std::remove_cvref_t<decltype(Table)>;
    using row = typename table_type::value_type;

    static constexpr std::size_t group_words = sizeof(row);
    static constexpr std::size_t groups = Table.size() / 8 + 1;

    /// A word takes under a hundred operations and ten steps, so this many fit any evaluation.
    static constexpr std::size_t most_words = addressable(std::uint64_t{1} << 15, 4);
    static constexpr std::size_t chunk_count = (groups * group_words - 1) / most_words + 1;
    static constexpr std::size_t chunk_groups = (groups + chunk_count - 1) / chunk_count;
    static constexpr std::size_t chunk_words = chunk_groups * group_words;
    using chunks = std::make_index_sequence<chunk_count>;

    struct word_array {
        lanes at[chunk_count * chunk_words];
    };

    /// Copies of the first row fill the last chunk, and leave each column's range as it is.
    static constexpr word_array read_words() {
        struct {
            table_type rows;
            row filling[8 * chunk_count * chunk_groups - std::tuple_size<table_type>::value];
        } whole{Table, {}};
        for (row& spare : whole.filling) spare = Table[0];
        return std::bit_cast<word_array>(whole);
    }

    static constexpr word_array words = read_words();

    /// For each word of a group, the least and greatest value in each lane.
    struct lane_ranges {
        bool all_small = true;
        lanes least[group_words]{};
        lanes greatest[group_words]{};
    };

    template <lanes Top = lane_limit * each_lane, std::size_t Step = group_words>
    static constexpr lane_ranges find_ranges(std::size_t chunk) {
        // All ones in the lanes where `a` is at least `b`.
        const auto at_least = [](lanes a, lanes b) {
            return (((a | Top) - b) & Top) / lane_limit * 255;
        };
        lane_ranges found;
        const std::size_t begin = chunk * chunk_words;
        const std::size_t end = begin + chunk_words;
        for (std::size_t place = 0; place != Step; ++place) {
            lanes least = words.at[begin + place];
            lanes greatest = least;
            for (std::size_t i = begin + place; i < end; i += Step) {
                const lanes x = words.at[i];
                if ((((x | Top) - least) & ((greatest | Top) - x) & ~x & Top) == Top) continue;
                if ((x & Top) != 0) return {.all_small = false};
                least ^= (least ^ x) & at_least(least, x);
                greatest ^= (greatest ^ x) & at_least(x, greatest);
            }
            found.least[place] = least;
            found.greatest[place] = greatest;
        }
        return found;
    }

    template <std::size_t Chunk>
    static constexpr lane_ranges ranges_of = find_ranges(Chunk);

    template <std::size_t... Chunk>
    static constexpr bool all_small(std::index_sequence<Chunk...> /*all*/) {
        for (const bool is_small : {ranges_of<Chunk>.all_small...})
            if (!is_small) return false;
        return true;
    }

    template <std::size_t... Chunk>
    static constexpr auto merge_ranges(std::index_sequence<Chunk...> /*all*/) {
        std::array<key_range, sizeof(row)> all{};
        for (const lane_ranges* part : {&ranges_of<Chunk>...})
            for (std::size_t lane = 0; lane != 8 * group_words; ++lane)
                all[lane % sizeof(row)].include({part->least[lane / 8] >> lane % 8 * 8 & 255,
                                                 part->greatest[lane / 8] >> lane % 8 * 8 & 255});
        return all;
    }

    /// A chunk whose columns are all `Width` bits wide, so that a word makes that many bytes. Three
    /// steps close the gaps: between lanes, between their pairs, and between the word's halves.
    template <std::size_t Width, std::size_t... Unit, std::size_t Gap = 8 - Width,
              std::size_t PairGap = 2 * Gap, std::size_t HalfGap = 4 * Gap,
              lanes EvenLanes = 0x00FF'00FF'00FF'00FF, lanes OddLanes = ~EvenLanes,
              lanes EvenPairs = 0x0000'FFFF'0000'FFFF, lanes OddPairs = ~EvenPairs,
              lanes LowHalf = 0x0000'0000'FFFF'FFFF, lanes HighHalf = ~LowHalf,
              std::size_t Step = group_words, std::size_t Words = chunk_words>
    static constexpr auto squeeze(std::size_t chunk, const auto& ranges,
                                  std::index_sequence<Unit...> /*of a word*/) {
        lanes least[Step]{};
        for (std::size_t lane = 0; lane != 8 * Step; ++lane)
            least[lane / 8] |= ranges[lane % sizeof(row)].least << lane % 8 * 8;

        using unit = unit_of<Width>;
        packed_units<unit, Words * sizeof...(Unit)> units{};
        for (std::size_t i = 0, from = chunk * Words, to = 0; i != Words; ++i) {
            const lanes values = words.at[from + i] - least[i % Step];
            const lanes pairs = (values & EvenLanes) | (values & OddLanes) >> Gap;
            const lanes halves = (pairs & EvenPairs) | (pairs & OddPairs) >> PairGap;
            ((units.at[to++] =
                  static_cast<unit>(((halves & LowHalf) | (halves & HighHalf) >> HalfGap) >>
                                    8 * sizeof(unit) * Unit)),
             ...);
        }
        return units;
    }
};

}  // namespace foregone::detail
