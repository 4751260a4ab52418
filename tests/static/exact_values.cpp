// No value changes on its way into a lambda, a struct, a rule over lists or a lookup.
// A narrow parameter is a conversion in the call, which the model checks.
#pragma GCC diagnostic ignored "-Wconversion"
#pragma GCC diagnostic ignored "-Wfloat-conversion"

#include <array>
#include <cstddef>
#include <cstdint>
#include <foregone/constraints.hpp>
#include <foregone/table.hpp>
#include <tuple>
#include <utility>

#include "../support/rows.hpp"

using namespace foregone;

namespace parameters {

// A parameter may be of any signed or narrow type that holds its domain.
constexpr bool is_small(std::uint8_t n) { return n < 200; }
enum level : std::uint8_t { quiet, loud };
constexpr const char* names[] = {"left", "right"};
constexpr auto v = vars<"v", 2>(between(0, 255)).labelled([](std::size_t i) { return names[i]; });
constexpr auto typed = model(
    v, var<"gain">(one_of(0.5, 2.0)), var<"level">(one_of(quiet, loud)),
    require<"v[0]">("small", is_small),
    require_each<"v", "gain">("each",
                              [](bool i, const std::int16_t& a, float gain) {
                                  return static_cast<float>(a) * gain < (i ? 2.0F : 1.0F);
                              }),
    require_pairs<"v", "level">(
        "pairs",
        [](int, auto a, auto, double b, int level) { return static_cast<double>(a + level) <= b; }),
    all_different_by<"v">(
        "keys", [](std::int8_t i, std::uint16_t a) { return a + i; }, [](int) { return 0; }),
    maximize(sum(v.map([](std::uint8_t a) { return a; }))),
    output<"twice", int, "v[1]">([](short a) { return 2 * a; }));
static_assert(best<typed>.get<"twice">() == 6);

// Wrapping that is meant is a cast inside.
constexpr auto hashed = model(var<"n">(between(0, 9)), require("wraps", [](auto n) {
                                  return static_cast<std::uint32_t>(n) * 0x8000'0000U == 0;
                              }));
static_assert(count<hashed> == 5);

}  // namespace parameters

namespace names {

// One name may be declared again with the same values.
constexpr auto again =
    model(var<"x">(between(2, 8, 3)), require("high", var<"x">(one_of(2, 5, 8)) > 2));
static_assert(count<again> == 2);

// Only a lambda reads these, so they need be no constants.
extern const char external_name[];
struct vendor_pin {
    const char* name;
    int number;
};
struct vendor_register {
    int address;
    union {
        int bits;
        float level;
    };
};
constexpr auto vendor =
    model(var<"pin">(std::array{vendor_pin{external_name, 1}}),
          var<"reg">(std::array{vendor_register{4, {5}}, vendor_register{8, {9}}}),
          require<"reg">("low", [](const vendor_register& r) { return r.address == 4; }));
static_assert(count<vendor> == 1);

constexpr auto timer =
    model(var<"psc">(between(5, 9)), var<"arr">(between(7, 9)), output<"PSC", int>(1));
struct same_names {
    unsigned psc, arr, PSC;
};
struct other_names {
    unsigned prescaler, Arr, less_one;
};
struct with_bit_field {
    unsigned psc : 4, arr, PSC : 1;
};
static_assert(first<timer>.as<same_names>().arr == 7 &&
              first<timer>.as<other_names>().prescaler == 5 &&
              first<timer>.as<with_bit_field>().psc == 5);

}  // namespace names

namespace constants {

constexpr auto x = var<"x">(between(0, 9));
constexpr auto start = vars<"start", 2>(between(0, 3));
constexpr int bytes[] = {3, 1, 2};
constexpr std::array<int, 0> none{};
constexpr std::array<std::array<int, 2>, 0> no_rows{};
enum class core : std::uint8_t { fast, slow };

constexpr std::size_t passing(const auto& holds) {
    return count_solutions(model(x, require("rule", holds)));
}
constexpr std::size_t placements(const auto& holds) {
    return count_solutions(model(start, require("rule", holds)));
}

static_assert(passing(x < sum(bytes)) == 6 &&
              passing(within(x, min(bytes), max(std::array{2.5, 4.5}))) == 4);
static_assert(passing(sum(none * x) + sum(none) == 0) == 10 && passing(for_all(none < x)) == 10 &&
              passing(at(none, x) >= 0) == 0 && passing(no_overlap(none, 1)) == 10 &&
              passing(distinct(none)) == 10);
static_assert(placements(in_rows(start, no_rows)) == 0 &&
              placements(no_overlap(start, 2).on(core::slow)) == 6);

// A period is a constant however large it is, and however it was worked out.
static_assert(placements(no_overlap(start, 2).every((1LL << 40) + 1)) == 6);
static_assert(placements(no_overlap(start, 2).every(INT64_MAX)) == 6);
static_assert(placements(no_overlap(start, 2).every(terms(1, 2) * 1e12 * 1000)) == 6);
static_assert(placements(no_overlap(start, 2).every(floor(terms(9, 9) / 2))) == 4);

// A square among the gains is no constant times a term: c = 5 leaves room for 3a + 4b = 10.
constexpr auto item = vars<"item", 3>(between(0, 5));
constexpr auto gain = sum(terms(3 * item[0], 4 * item[1], item[2] * item[2]));
constexpr auto sack = model(item, require("room", sum(std::array{2, 3, 1} * item) <= 12),
                            maximize(gain), output<"gain", int>(gain));
static_assert(best<sack>.get<"gain">() == 35);

// A decimal addend touches no other variable.
constexpr auto beside = model(x, start, require("late", 2 * (start + 10.5) <= 23));
static_assert(count<beside> == 40);

// A range of unsorted values cannot lose those in its middle, which must not be tried for ever.
constexpr auto shuffled = vars<"t", 2>([] {
    std::array<int, 70> slots{};
    for (int i = 0; int& slot : slots) slot = (i++ * 37 + 30) % 70;
    return slots;
}());
constexpr auto ordered = model(shuffled, require("after", terms(shuffled[0] + 65 <= shuffled[1])));
constexpr auto listed =
    model(shuffled,
          require("rows", in_rows(shuffled, std::array{std::array{30, 63}, std::array{63, 30}})));
static_assert(count<ordered> == 15 && count<listed> == 2);

// A constant that settles a condition leaves it out of the miss.
constexpr auto v = vars<"v", 4>(between(0, 3));
constexpr auto chain =
    model(v, require("chain", terms<3>([](auto i) { return i == 2 || v[i] + 2 <= v[i + 1]; })),
          require("top", terms(implies(true, v[3] >= 1), (v[3] >= 9 || true) && v[3] <= 2, true)));
static_assert(nearest_miss<chain, "chain">.miss == 1 &&
              row_is(nearest_miss<chain, "chain">.row, 0, 1, 2, 1));
constexpr auto loose =
    model(v, require("top", terms(implies(true, v[3] >= 5), v[0] >= 9 || true, true)));
static_assert(nearest_miss<loose, "top">.miss == 2);

}  // namespace constants

namespace keys {

constexpr std::array<std::uint8_t, 3> narrow{1, 44, 255};
static_assert(index_of(narrow, 44) == 1 && !index_of(narrow, 300) && !index_of(narrow, -1) &&
              !index_of(narrow, 44.5) && index_of(narrow, 44.0) == 1 &&
              index_of<narrow>(255L) == 2 && !index_of<narrow>(256 + 44));
constexpr std::array pairs{std::pair<std::uint8_t, int>{44, 1}};
static_assert(index_of(pairs, {44, 1}) == 0 && index_of(pairs, std::pair{44, 1}) == 0 &&
              !index_of(pairs, std::pair{300, 1}));

constexpr auto at_least(double limit) {
    return model(constants::x, require("high", constants::x >= limit), minimize(constants::x));
}
constexpr float limits[] = {0.5F, 16'777'216.0F / 4'194'304};
static_assert(best_by_each<at_least, limits>.find(0.5) != nullptr &&
              best_by_each<at_least, limits>.find(0.500000001) == nullptr);

}  // namespace keys
