// `find`, against a scan of the keys, and how many keys it compares.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <foregone/table.hpp>
#include <string_view>
#include <type_traits>

#include "../support/catch.hpp"
#include "../support/problems.hpp"

using namespace foregone;

namespace {

/// Its best row is the greatest multiple of `divisor` below 8.
struct greatest : multiples<8, 1> {
    static constexpr unsigned cost(unsigned value) { return 8 - value; }
};

constexpr auto for_number = [](auto key) {
    return greatest{{static_cast<unsigned>(static_cast<std::uint64_t>(key) % 5 + 1)}};
};

template <class Key, std::size_t Size>
constexpr std::array<Key, Size> keys_from(auto key_at) {
    std::array<Key, Size> keys{};
    for (int i = 0; Key & key : keys) key = static_cast<Key>(key_at(i++));
    return keys;
}

constexpr auto consecutive = keys_from<int, 1000>([](int i) { return i - 300; });
constexpr auto shuffled = keys_from<std::int16_t, 300>([](int i) { return i * 37 % 300 - 7; });
constexpr auto sparse = keys_from<unsigned, 100>([](int i) { return i * i; });
constexpr auto falling = keys_from<std::int64_t, 33>([](int i) { return 1000 - 41 * i; });
constexpr std::int64_t ends[] = {INT64_MIN, -1, 0, 1, 2, 3, 4, 5, INT64_MAX};

template <const auto& Keys>
void check_numbers() {
    constexpr const auto& table = best_by_each<for_number, Keys>;
    static_assert(sizeof table == std::size(Keys) * sizeof table[0]);
    for (std::size_t i = 0; i != std::size(Keys); ++i) {
        const unsigned divisor = for_number(Keys[i]).divisor;
        REQUIRE((table[i].key == Keys[i] && table[i].row == 7 / divisor * divisor));
        REQUIRE(table.find(Keys[i]) == &table[i].row);
    }
    for (std::int64_t key = -70'000; key != 70'000; key += key < -1500 || key >= 1500 ? 100 : 1)
        REQUIRE((table.find(key) != nullptr) ==
                (std::count(std::begin(Keys), std::end(Keys), key) == 1));
}

int comparisons = 0;

struct counted {
    int value;

    constexpr bool operator==(const counted& other) const { return tally(), value == other.value; }
    constexpr bool operator<(const counted& other) const { return tally(), value < other.value; }
    static constexpr void tally() {
        if (!std::is_constant_evaluated()) ++comparisons;
    }
};
constexpr auto counted_keys =
    keys_from<counted, 256>([](int i) { return counted{i * 91 % 256 * 2}; });

struct unordered {
    int value;

    constexpr bool operator==(const unordered& other) const {
        return value % 100 == other.value % 100;
    }
};
constexpr auto unordered_keys = keys_from<unordered, 20>([](int i) { return unordered{i}; });

constexpr auto for_value = [](auto key) { return for_number(key.value); };

constexpr std::string_view names[] = {"do", "re", "mi", "fa", "sol", "la", "ti", "do'", "re'", ""};
constexpr auto for_name = [](std::string_view name) { return for_number(name.size()); };
constexpr double pitches[] = {27.5, 440};

}  // namespace

TEST_CASE("find agrees with a scan, for keys in any order", "[table]") {
    check_numbers<consecutive>();
    check_numbers<shuffled>();
    check_numbers<sparse>();
    check_numbers<falling>();
    check_numbers<ends>();
}

TEST_CASE("find takes keys of any type", "[table]") {
    constexpr const auto& by_name = best_by_each<for_name, names>;
    for (std::size_t i = 0; i != by_name.size(); ++i)
        CHECK(by_name.find(names[i]) == &by_name[i].row);
    CHECK((*by_name.find("sol") == 4 && by_name.find("so") == nullptr));
    CHECK(best_by_each<for_number, pitches>.find(440) == &best_by_each<for_number, pitches>[1].row);
    CHECK(*best_by_each<for_value, unordered_keys>.find({113}) == 4);
    CHECK(*best_by<for_number, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0>.find(3) == 4);
}

TEST_CASE("find compares a logarithmic number of keys, for a miss too", "[table]") {
    for (int value = -1; value != 513; ++value) {
        comparisons = 0;
        const bool is_key = value % 2 == 0 && value < 512;
        REQUIRE((best_by_each<for_value, counted_keys>.find({value}) != nullptr) == is_key);
        REQUIRE(comparisons <= 2 * 9 + 1);
    }
}
