// The bytes of packed tables, against a packer that follows docs/formats.md bit by bit.
#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <foregone/queens.hpp>
#include <foregone/table.hpp>
#include <iterator>
#include <utility>
#include <vector>

#include "../support/catch.hpp"

using namespace foregone;

namespace {

template <class Table>
std::vector<std::uint8_t> bit_by_bit(const Table& table) {
    std::vector<bool> bits;
    const std::size_t columns = table[0].size();
    std::vector<int> least(columns, 999);
    std::vector<int> greatest(columns, -999);
    for (const auto& row : table) {
        for (std::size_t c = 0; c != columns; ++c) {
            least[c] = std::min(least[c], +row[c]);
            greatest[c] = std::max(greatest[c], +row[c]);
        }
    }
    for (const auto& row : table) {
        for (std::size_t c = 0; c != columns; ++c) {
            for (int bit = 0; (greatest[c] - least[c]) >> bit != 0; ++bit)
                bits.push_back(((row[c] - least[c]) >> bit & 1) != 0);
        }
    }
    std::vector<std::uint8_t> bytes(std::max<std::size_t>(1, (bits.size() + 7) / 8));
    for (std::size_t i = 0; i != bits.size(); ++i)
        if (bits[i]) bytes[i / 8] |= static_cast<std::uint8_t>(1U << i % 8);
    return bytes;
}

/// Column `c` has seeded values from `Least + c * Drift`, which span `Span + c * Growth`. The last
/// two rows reach the ends, so the ranges are only known at the end.
template <class Value, std::size_t Columns, std::size_t Rows, unsigned Span, int Least = 0,
          int Drift = 0, unsigned Growth = 0>
constexpr auto seeded = [] {
    std::array<std::array<Value, Columns>, Rows> table{};
    std::uint32_t state = Span + Rows;
    for (std::size_t r = 0; r != Rows; ++r) {
        Value* const row = table[r].data();
        for (unsigned c = 0, span = Span; c != Columns; ++c, span += Growth) {
            state = state * 1'664'525 + 1'013'904'223;
            const unsigned offset = r + 1 == Rows   ? span - 1
                                    : r + 2 == Rows ? 0
                                                    : span / 4 + (state >> 16) % (span / 2 + 1);
            row[c] =
                static_cast<Value>(Least + Drift * static_cast<int>(c) + static_cast<int>(offset));
        }
    }
    return table;
}();

template <const auto& Table, bool ByWords>
void check() {
    static_assert(detail::writes_by_words<Table> == ByWords);
    static constexpr auto packed_rows = detail::pack<Table>();
    CAPTURE(Table.size(), Table[0].size());
    CHECK((std::vector(std::begin(packed_rows.bytes), std::end(packed_rows.bytes)) ==
           bit_by_bit(Table)));
    CHECK(std::equal(Table.begin(), Table.end(), packed_rows.begin()));
}

}  // namespace

TEST_CASE("rows of small bytes are packed by words, at each width", "[table]") {
    []<unsigned... Width>(std::integer_sequence<unsigned, Width...>) {
        (check<seeded<std::uint8_t, 3 + Width, 13 + Width, 2U << Width>, true>(), ...);
    }(std::make_integer_sequence<unsigned, 7>{});
    check<seeded<std::uint8_t, 1, 2, 5, 100>, true>();
    check<seeded<std::uint8_t, 9, 24, 11, 117, -13>, true>();
    check<seeded<std::uint8_t, 128, 3, 9, 1>, true>();
    check<seeded<bool, 5, 7, 2>, true>();
}

TEST_CASE("other rows of bytes are packed by values", "[table]") {
    check<seeded<std::uint8_t, 4, 21, 11, 118>, false>();
    check<seeded<std::uint8_t, 4, 21, 256>, false>();
    check<seeded<std::uint8_t, 5, 21, 1, 3, 2, 7>, false>();
    check<seeded<std::int8_t, 4, 21, 11, -5>, false>();
    check<seeded<std::uint8_t, 129, 3, 9>, false>();
}

TEST_CASE("queens are packed from the words of their search", "[table]") {
    const auto check_queens = []<const auto & Problem>() {
        STATIC_REQUIRE(detail::comes_as_nibbles<Problem>);
        CHECK((std::vector(std::begin(packed<Problem>.bytes), std::end(packed<Problem>.bytes)) ==
               bit_by_bit(solutions<Problem>)));
        CHECK(std::equal(solutions<Problem>.begin(), solutions<Problem>.end(),
                         packed<Problem>.begin()));
    };
    check_queens.operator()<queens<9>>();
    check_queens.operator()<queens<10>>();
    check_queens.operator()<toroidal_queens<11>>();
}
