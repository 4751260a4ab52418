// The parts of a model, one by one.
#include <array>
#include <cstddef>
#include <cstdint>
#include <foregone/model.hpp>
#include <foregone/queens.hpp>
#include <type_traits>

#include "../support/names.hpp"

using namespace foregone;

// clang-format off
constexpr auto divider(std::int64_t clock, std::int64_t wanted) {
    using namespace foregone;
    return model(
        var<"prescaler", std::uint8_t>(one_of(1, 8, 64)),
        var<"reload", std::uint16_t>(between(1, 1000)),
        require<"prescaler", "reload">("on_target",
            [=](auto prescaler, auto reload) { return prescaler * reload * wanted == clock; }),
        maximize<"reload">([](auto reload) { return reload; }));
}
inline constexpr auto tick = divider(8'000'000, 1'000);
// clang-format on
static_assert(best<tick>.get<"prescaler">() == 8 && best<tick>.get<"reload">() == 1000);
static_assert(count<tick> == 2 && verify<tick, 64, 125> && clash<tick>.empty() &&
              clash_variables<tick>.empty());

// Rows.
using tick_row = std::remove_const_t<decltype(first<tick>)>;
static_assert(sizeof(tick_row) == 4 && std::is_trivially_copyable_v<tick_row> &&
              std::is_standard_layout_v<tick_row>);
static_assert(solutions<tick>[0] < solutions<tick>[1] && solutions<tick>[0] == first<tick>);
struct timer {
    int prescaler;
    std::uint16_t reload;
};
static_assert(solutions<tick>[1].as<timer>().prescaler == 64 &&
              solutions<tick>[1].as<timer>().reload == 125);

// Enums, bools, bits, and structs with no operators of their own.
enum class port : std::uint8_t { a, b, c };
struct pin {
    port bank;
    std::uint32_t number;
};
constexpr pin a1{port::a, 1};
constexpr pin b1{port::b, 1};
constexpr pin b7{port::b, 7};
inline constexpr auto wiring =
    model(var<"tx">(one_of(a1, b1)), var<"rx">(one_of(b7, b1, a1)),
          var<"bank">(one_of(port::c, port::b)), var<"fast">(one_of(false, true)),
          var<"channel", std::uint8_t>(bits(0b100100)), all_different<"tx", "rx">("own_pins"),
          require<"rx", "bank">("powered", [](pin rx, port bank) { return rx.bank == bank; }),
          require<"channel", "fast">(
              "speed", [](auto channel, bool fast) { return fast == (channel == 5); }));
static_assert(count<wiring> == 6);
static_assert(first<wiring>.get<"rx">().number == 7 && first<wiring>.get<"channel">() == 2);
static_assert(solutions<wiring>[5].get<"tx">().bank == port::b &&
              solutions<wiring>[5].get<"fast">());
static_assert(solutions<wiring>[0] != solutions<wiring>[2] &&
              solutions<wiring>[2] < solutions<wiring>[0]);
static_assert(verify<wiring, a1, b1, port::b, true, 5>);

// Integers arrive in 64 bits, wide domains keep their order, and parts come in any order.
inline constexpr auto wide =
    model(require<"x">("square",
                       [](auto x) {
                           static_assert(std::is_same_v<decltype(x), std::int64_t>);
                           return x * x % 5'000'000'000 == 0 || x == 104'100;
                       }),
          var<"x">(between(99'990, 104'100)));
static_assert(count<wide> == 2 && first<wide>.get<"x">() == 100'000 &&
              solutions<wide>[1].get<"x">() == 104'100);
inline constexpr auto widest = model(var<"x">(between(0U, 0xFFFF'FFFFU)));
static_assert(first<widest>.get<"x">() == 0 && verify<widest, 0xFFFF'FFFFU>);

// Queens as a model.
inline constexpr auto eight =
    model(vars<"q", 8, std::uint8_t>(between(0, 7)), all_different<"q">("columns"),
          require_pairs<"q">("diagonals", [](auto i, auto a, auto j, auto b) {
              return a - b != j - i && b - a != j - i;
          }));
static_assert(count<eight> == 92 && sizeof(first<eight>) == 8);
static_assert([] {
    for (std::size_t i = 0; i != 92; ++i) {
        for (std::size_t row = 0; row != 8; ++row) {
            if (solutions<eight>[i].get<"q">()[row] != solutions<queens<8>>[i][row]) return false;
        }
    }
    return true;
}());
static_assert(verify<eight, 0, 4, 7, 5, 2, 6, 1, 3> &&
              verify<eight, std::array{0, 4, 7, 5, 2, 6, 1, 3}>);

// Elements, whole arrays, and other variables on either side of an array.
inline constexpr auto elements = model(
    var<"low">(between(0, 1)), vars<"v", 3>(between(0, 3)), var<"high">(between(2, 3)),
    require_each<"v", "low">("above", [](auto /*i*/, auto v, auto low) { return v >= low; }),
    require_each<"v", "high">("below", [](auto /*i*/, auto v, auto high) { return v < high; }),
    require<"v[0]", "v[2]">("ends", [](auto a, auto b) { return a < b; }),
    require<"v">("sum", [](const auto& v) { return v[0] + v[1] + v[2] == 4; }),
    maximize<"v[1]">([](auto v) { return v; }));
static_assert(count<elements> == 3 && best<elements>.get<"v">() == std::array{0, 2, 2});
static_assert(solutions<elements>[2].get<"low">() == 1 &&
              solutions<elements>[2].get<"v[1]">() == 1);

// Rules prune at once: unpruned, these 4^30 rows would exhaust the small budget.
inline constexpr auto pruned = model(
    vars<"v", 30>(between(0, 3)), max_nodes(500),
    require<"v[0]">("start", [](auto v) { return v == 3; }),
    require_pairs<"v">(
        "steps", [](auto i, auto a, auto j, auto b) { return j != i + 1 || b == (a + 1) % 4; }));
static_assert(count<pruned> == 1 && first<pruned>.get<"v[29]">() == 0);

// Latin squares of order 4 (OEIS A002860).
inline constexpr auto latin = model(vars<"cell", 16, std::uint8_t>(between(1, 4)),
                                    all_different<"cell">("rows", [](auto i) { return i / 4; }),
                                    all_different<"cell">("columns", [](auto i) { return i % 4; }));
static_assert(count<latin> == 576);

// Clashes name elements, leave bystanders out, and keep a rule that guards another.
inline constexpr auto crowded = model(
    var<"free">(between(0, 9)), vars<"seat", 12>(between(0, 1)),
    require<"free">("odd", [](auto v) { return v % 2 == 1; }),
    all_different<"seat[1]", "seat[10]", "seat[11]">("apart"),
    require<"seat[0]">("first", [](auto v) { return v == 0; }),
    require_pairs<"seat">("level", [](auto, auto a, auto j, auto b) { return j > 9 || a == b; }));
static_assert(names_are(clash<crowded>, "apart"));
static_assert(names_are(clash_variables<crowded>, "seat[1]", "seat[10]", "seat[11]"));

inline constexpr auto guarded =
    model(var<"d">(between(0, 3)), require<"d">("nonzero", [](auto d) { return d != 0; }),
          require<"d">("large", [](auto d) { return 6 / d > 6; }));
static_assert(names_are(clash<guarded>, "nonzero", "large"));

// An empty domain gives no solutions, however large the rest is.
inline constexpr auto hollow =
    model(vars<"v", 9>(between(0, 99)), var<"none">(between(1, 0)), all_different("all"));
static_assert(count<hollow> == 0 && clash<hollow>.empty() &&
              names_are(clash_variables<hollow>, "none"));

// Fractions are exact where doubles and 64-bit products are not.
static_assert(fraction(1, 3) == fraction(-2, -6) && fraction(0, 5) == fraction(0, -7));
static_assert(fraction(-1, 2) < fraction(-1, 3) && fraction(1, -3) < fraction(0, 1));
static_assert(fraction(INT64_MAX - 2, INT64_MAX - 1) < fraction(INT64_MAX - 1, INT64_MAX));
static_assert(fraction(INT64_MIN, -1) > fraction(INT64_MAX, 1) &&
              fraction(UINT64_MAX, 1) > fraction(INT64_MIN, -1));
