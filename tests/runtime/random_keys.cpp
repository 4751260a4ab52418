// Every query of lookup.hpp, on seeded tables, against a plain scan.
#include <algorithm>
#include <array>
#include <cctype>
#include <cstdint>
#include <foregone/lookup.hpp>
#include <foregone/table.hpp>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

#include "../support/catch.hpp"
#include "../support/keys.hpp"

using namespace foregone;
using namespace keys;

namespace {

/// With no terminator and no spare byte, so that the sanitizer sees a read past the end.
struct exact_text {
    std::vector<char> bytes;

    explicit exact_text(std::string_view text) : bytes(text.begin(), text.end()) {}
    [[nodiscard]] std::string_view view() const { return {bytes.data(), bytes.size()}; }
};

template <const auto& Table>
const auto* scan(const auto& wanted) {
    const auto at = std::find_if(Table.begin(), Table.end(), wanted);
    return at != Table.end() ? &*at : nullptr;
}

/// Each key, its neighbours and its flipped bits, and the ends of the widest types.
template <const auto& Table>
void for_numbers_near(const auto& ask) {
    for (const auto& row : Table) {
        const auto bits = static_cast<std::uint64_t>(+row.key);
        for (const std::uint64_t near :
             {bits, bits + 1, bits - 1, bits ^ std::uint64_t{1} << drawn(bits) % 64,
              bits + (std::uint64_t{1} << 32)})
            ask(near), ask(static_cast<std::int64_t>(near));
    }
    ask(0), ask(-1), ask(INT64_MIN), ask(UINT64_MAX);
}

template <const auto& Table>
void check_index() {
    using row = typename std::remove_cvref_t<decltype(Table)>::value_type;
    for_numbers_near<Table>([](auto x) {
        if (index_by<Table, &row::key>.find(x) !=
            scan<Table>([=](const row& r) { return std::cmp_equal(r.key, x); }))
            FAIL("index_by of " << Table.size() << " rows at " << x);
    });
    SUCCEED();
}

template <class Key, auto Make, std::size_t... Size>
void check_indices() {
    (check_index<table_of<Key, Make, Size>>(), ...);
}

template <const auto& Table>
void check_groups_and_order() {
    using row = typename std::remove_cvref_t<decltype(Table)>::value_type;
    const auto& ordered = order_by<Table, &row::key>;
    for_numbers_near<Table>([&](auto x) {
        std::vector<int> expected;
        const row* below = nullptr;
        const row* above = nullptr;
        for (const row& r : Table) {
            if (std::cmp_equal(r.key, x)) expected.push_back(r.number);
            if (std::cmp_less_equal(r.key, x) && (below == nullptr || r.key > below->key))
                below = &r;
            if (std::cmp_greater_equal(r.key, x) && (above == nullptr || r.key < above->key))
                above = &r;
        }
        const auto gap = [](auto low, auto high) {
            return static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low);
        };
        const row* const nearest =
            above == nullptr || (below != nullptr && gap(below->key, x) <= gap(x, above->key))
                ? below
                : above;
        const auto is_expected = [&](const auto& group) {
            return std::equal(group.begin(), group.end(), expected.begin(), expected.end(),
                              [](const row& r, int number) { return r.number == number; });
        };
        if (!is_expected(group_by<Table, &row::key>.find(x)) ||
            !is_expected(group_by<packed<Table>, &row::key>.find(x)) ||
            ordered.at_most(x) != below || ordered.at_least(x) != above ||
            ordered.nearest(x) != nearest)
            FAIL(Table.size() << " rows at " << x);
    });
    std::vector<row> earliest;
    for (const row& r : Table)
        if (scan<Table>([&](const row& other) { return other.key == r.key; }) == &r)
            earliest.push_back(r);
    std::ranges::sort(earliest, {}, &row::key);
    CHECK(std::ranges::equal(first_by<Table, &row::key>, earliest, {}, &row::number, &row::number));
}

std::string in_capitals(std::string_view text) {
    std::string capitals{text};
    for (char& letter : capitals)
        letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    return capitals;
}

/// Each key, in capitals too, cut short, lengthened, and with each byte changed.
template <const auto& Table>
void check_texts() {
    using row = typename std::remove_cvref_t<decltype(Table)>::value_type;
    const auto ask = [](const std::string& text) {
        const exact_text exact{text};
        const row* const same = scan<Table>([&](const row& r) { return r.key == text; });
        const row* const alike = scan<Table>([&, capitals = in_capitals(text)](const row& r) {
            return std::string_view{r.key}.size() == text.size() && in_capitals(r.key) == capitals;
        });
        const row* above = nullptr;
        for (const row& r : Table)
            if (r.key >= text && (above == nullptr || std::string_view{r.key} < above->key))
                above = &r;
        if (index_by<Table, &row::key>.find(exact.view()) != same ||
            index_by<Table, &row::key>.find(text.c_str()) != same ||
            index_by<Table, any_case<&row::key>>.find(exact.view()) != alike ||
            order_by<Table, &row::key>.at_least(exact.view()) != above)
            FAIL(Table.size() << " rows at '" << text << "'");
    };
    ask("");
    for (const row& r : Table) {
        std::string text{r.key};
        ask(text), ask(in_capitals(text)), ask(text + "a"), ask(text.substr(0, text.size() - 1));
        for (char& letter : text)
            if (drawn(static_cast<std::uint64_t>(r.number + (&letter - text.data()))) %
                    text.size() <
                6) {
                const char kept = letter;
                for (const int flipped : {0x01, 0x20, 0x80})
                    letter = static_cast<char>(kept ^ flipped), ask(text);
                letter = kept;
            }
    }
    SUCCEED();
}

template <auto Make, std::size_t Size>
void check_both_kinds_of_text() {
    check_texts<texts_of<std::string_view, Make, Size>>();
    check_texts<texts_of<const char*, Make, Size>>();
}

}  // namespace

TEST_CASE("an index of numbers agrees with a scan", "[lookup]") {
    check_indices<std::uint32_t, scattered, 0, 1, 2, 3, 7, 16, 17, 100, 256, 257, 1100>();
    check_indices<std::int64_t, drawn, 5, 300>();
    check_indices<std::uint64_t, top_bits, 2, 40, 512>();
    check_indices<std::uint32_t, aligned, 9, 300>();
    check_indices<std::uint32_t, stepped, 12, 64, 1100>();
    check_indices<std::int8_t, counted, 1, 100, 256>();
    check_indices<std::int16_t, round_zero, 6, 200>();
}

TEST_CASE("groups and orders agree with a scan", "[lookup]") {
    check_groups_and_order<table_of<std::int16_t, repeating, 0>>();
    check_groups_and_order<table_of<std::int16_t, repeating, 1>>();
    check_groups_and_order<table_of<std::int16_t, repeating, 256>>();
    check_groups_and_order<table_of<std::uint8_t, repeating, 700>>();
    check_groups_and_order<table_of<std::int64_t, drawn, 130>>();
    check_groups_and_order<table_of<std::uint32_t, counted, 40>>();
}

TEST_CASE("an index of texts agrees with a scan", "[lookup]") {
    check_both_kinds_of_text<short_text, 1>();
    check_both_kinds_of_text<short_text, 150>();
    check_both_kinds_of_text<anagram, 120>();
    check_both_kinds_of_text<topic<20>, 300>();
    check_both_kinds_of_text<topic<150>, 30>();
    check_both_kinds_of_text<one_letter_apart, 70>();
}

TEST_CASE("an index of several keys, or of a struct, agrees with a scan", "[lookup]") {
    constexpr const auto& table = routes<400>;
    for (const route& r : table)
        for (const route& other : {r, table[drawn(r.port) % table.size()], route{}}) {
            const route* const expected = scan<table>([&](const route& x) {
                return x.to == r.to && x.port == other.port && x.name == r.name;
            });
            REQUIRE(index_by<table, &route::to, &route::port, &route::name>.find(
                        r.to, other.port, r.name) == expected);
            REQUIRE(index_by<table>.find({r.to, other.port, r.name}) == expected);
        }
}

TEST_CASE("a packed table and a group are random-access ranges", "[lookup]") {
    constexpr const auto& table = table_of<std::uint32_t, aligned, 300>;
    using row = keyed<std::uint32_t>;
    STATIC_REQUIRE(std::ranges::random_access_range<decltype(packed<table>)>);
    STATIC_REQUIRE(std::ranges::random_access_range<decltype(group_by<table, &row::key>.find(0))>);
    CHECK(std::equal(
        std::make_reverse_iterator(packed<table>.end()),
        std::make_reverse_iterator(packed<table>.begin()), table.rbegin(), table.rend(),
        [](const row& a, const row& b) { return a.key == b.key && a.number == b.number; }));
    for (const row& r : table) {
        REQUIRE(std::ranges::lower_bound(packed<table>, r.number, {}, &row::number) -
                    packed<table>.begin() ==
                r.number);
        REQUIRE(index_by<packed<table>, &row::key>.find(r.key).value_or(row{0, -1}).number ==
                r.number);
        REQUIRE(index_of<table>(r) == static_cast<std::size_t>(r.number));
        REQUIRE(!index_of<table>({r.key, r.number + 1}));
    }
}
