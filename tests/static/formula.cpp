// The parts of a formula, one by one.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <foregone/formula.hpp>
#include <type_traits>

#include "../support/names.hpp"
#include "../support/rows.hpp"

using namespace foregone;

inline constexpr auto x = var<"x">(between(-20, 20));
inline constexpr auto y = var<"y">(between(0, 3));

/// How many values of `x` pass.
constexpr std::size_t passing(const auto& holds) {
    return count_solutions(model(x, require("rule", holds)));
}
constexpr std::size_t pairs_passing(const auto& holds) {
    return count_solutions(model(x, y, require("rule", holds)));
}
constexpr int only(const auto& holds) {
    int value = 0;
    for_each_solution(model(x, require("rule", holds)),
                      [&](auto row) { value = row.template get<"x">(); });
    return passing(holds) == 1 ? value : 99;
}

// Arithmetic is as on paper.
static_assert(only(x / 2 == 3.5) == 7 && only(-x + 3 == +x * 2) == 1 &&
              only(abs(x) == x + 8) == -4);
static_assert(passing(x % 3 == -1) == 7 && passing(x % -3 == 1) == 7 && passing(x % 1e1 == 0) == 5);
static_assert(passing(floor(x / 8) == -1) == 8 && passing(ceil(x / 8) == -2) == 5);
static_assert(passing(min(x, 3) == 3) == 18 && passing(max(-18, x) == -18) == 3);
static_assert(passing(x - 1U < 0) == 21 &&
              only(x * INT64_MAX * INT64_MAX / INT64_MAX == INT64_MAX) == 1);
static_assert(only(x + UINT64_MAX == INT64_MAX + (x - x) - INT64_MIN) == 0);

// std::min would take two of one type, and both namespaces may be open.
constexpr bool among_std() {
    using namespace std;
    return passing(min(x + 1, 1 - x) == abs(x * 0)) == 2 && max(1, 2) == 2;
}
static_assert(among_std());

// A whole number or a short binary fraction is exact, unless a shorter decimal was typed.
static_assert(only(x * 4'194'304.0F == 1 << 23) == 2 &&
              only(x * (1.0F / 32768) == fraction(3, 32768)) == 3 &&
              only(x * 0x1p-100 * 0x1p64 * (1LL << 36) == 5) == 5 &&
              only(x + 868.3e6F == 868'300'007) == 7 &&
              only(x + 9'007'199'254'740'992.0 == 9'007'199'254'740'993) == 1 &&
              only(x * 1e23 == 1e11 * x * 1e12 + x) == 0);
inline constexpr auto unit = var<"unit">(one_of(0x1p-24, 0.1, 0x1p70));
inline constexpr auto exact_steps = model(
    unit,
    require("exact", unit * (1 << 24) == 1 || unit * 10 == 1 || unit / (1LL << 35) == 1LL << 35));
static_assert(count<exact_steps> == 3);

// Any other floating-point number is the decimal that was typed, and a fraction is exact.
static_assert(only(x * 0.1 == 0.3) == 3 && only(x * 0.1F == 0.7L) == 7 &&
              only(x * 750e6 == 1'500'000'000) == 2);
static_assert(passing(x / 3 == 1.0 / 3) == 0 && only(x / 3 == fraction(1, 3)) == 1);
static_assert(only(x * 1e-30 * 1e40 == 5e10) == 5 && only(2 * fraction(1, -4) * x == 3) == -6);
static_assert(std::is_same_v<decltype(fraction(1, 2) < fraction(2, 3)), bool>);

// Conditions. A comparison that divides by zero is false, whichever it is.
static_assert(passing(within(x, -2, 2.5)) == 5 &&
              passing(x > 18 || x < -18 || (x >= 0 && x <= 0)) == 5);
static_assert(pairs_passing(x / y == x / y) == 41ULL * 3 &&
              pairs_passing(x % y != 99) == 41ULL * 3);
static_assert(pairs_passing(!(x / y < 99)) == 41 && pairs_passing(y == 0 || x / y > 19) == 42);
static_assert(passing(true) == 41 && passing(x > 0 && false) == 0 && passing(within(5, 1, 4)) == 0);

// Numbers wider than 64 bits decide close calls.
inline constexpr auto n = var<"n">(between(3'999'999'000, 4'000'000'999));
inline constexpr auto cube = n * n * n;
/// Its target is a millionth to one side of the middle between two cubes.
constexpr auto nearest_cube(int side) {
    const auto gap = fraction(24'000'000'006, 1) * 1'000'000'000 + 0.5;
    return model(n, minimize(abs(cube - 64e27 - gap - fraction(side, 1'000'000))));
}
inline constexpr auto lower = nearest_cube(-1);
inline constexpr auto level = nearest_cube(0);
inline constexpr auto upper = nearest_cube(1);
static_assert(best<lower>.get<"n">() == 4'000'000'000 && best<level>.get<"n">() == 4'000'000'000 &&
              best<upper>.get<"n">() == 4'000'000'001);
inline constexpr auto nearly =
    model(n, require("rule", cube* n == fraction(4'000'000'007, 1) * 4'000'000'007 * n * n));
static_assert(count<nearly> == 1 && first<nearly>.get<"n">() == 4'000'000'007);

// Bounds count whole ranges, and find the ends of one with 2^32 values.
inline constexpr auto a = var<"a">(between(1, 200));
inline constexpr auto b = var<"b">(between(1, 1'000'000));
inline constexpr auto triangle = model(a, b, require("below", b <= 3000 * a), max_nodes(100'000));
static_assert(count<triangle> == 3000ULL * 200 * 201 / 2);
inline constexpr auto all = var<"all">(between(0U, UINT32_MAX));
inline constexpr auto highest =
    model(all, require("odd", all % 1000 == 1), maximize(all), max_nodes(2000));
static_assert(best<highest>.get<"all">() == 4'294'967'001 && first<highest>.get<"all">() == 1);

// Elements and sums, lists in any order, lists of decimals, steps and C arrays.
inline constexpr auto v = vars<"v", 3, std::uint8_t>(between(0, 30, 5));
inline constexpr auto shares =
    model(v, require("total", sum(v) == 40), require("rising", v[0] < v[1] && v[1] < v[2]),
          all_different("apart"), maximize(v[0] * v[1] * v[2]));
static_assert(count<shares> == 4 && row_is(best<shares>, 5, 15, 20) && verify<shares, 0, 10, 30>);

constexpr double gains[] = {2.2, 0.47, 1.5, 6.8, 0.1};
inline constexpr auto gain = var<"gain">(gains);
inline constexpr auto stage = var<"stage">(one_of(10, 1, 100));
inline constexpr auto amplifier =
    model(gain, stage, minimize(abs(gain* stage - 47)), require("some", gain > 0.1));
static_assert(best<amplifier>.get<"gain">() == 0.47 && count<amplifier> == 12 &&
              first<amplifier>.get<"stage">() == 10);

// Outputs are columns like any other, in the order of declaration.
enum class speed : std::uint8_t { low, high };
inline constexpr auto columns = model(
    output<"half", float>(x / 2), x, output<"code", std::int8_t>(x * 6),
    require("ends", abs(x) == 19), output<"fast", speed>(x > 0),
    output<"fixed", std::uint64_t>(UINT64_MAX), minimize([](auto only_x) { return -only_x; }));
struct c_row {
    float half;
    int x;
    std::int8_t code;
    speed fast;
    std::uint64_t fixed;
};
constexpr auto as_c = solutions<columns>[0].as<c_row>();
static_assert(sizeof(first<columns>) == sizeof(c_row) && as_c.half == -9.5F && as_c.code == -114 &&
              as_c.fast == speed::low && as_c.fixed == UINT64_MAX);
static_assert(best<columns>.get<"fast">() == speed::high && verify<columns, 19>);

// A row that is not asked for may have no output, and a rule may keep an objective's divisor from
// 0.
inline constexpr auto partial = model(y, output<"sixth", int>(6 / y), maximize(y));
static_assert(count<partial> == 4 && best<partial>.get<"sixth">() == 2);
inline constexpr auto guarded = model(x, require("not_zero", x != 0), minimize(1 / x));
static_assert(best<guarded>.get<"x">() == -1);

// A formula guards a lambda, and clashes with one.
inline constexpr auto both = model(x, y, require("above", y > abs(x)),
                                   require<"y">("divides", [](auto d) { return 6 % d == 0; }));
static_assert(count<both> == 9 && count_solutions(both) == 9);
inline constexpr auto torn = model(x, y, require("small", x / y < 2), require("any", y < 9),
                                   require<"x">("large", [](auto value) { return value > 5; }));
static_assert(names_are(clash<torn>, "small", "large") &&
              names_are(clash_variables<torn>, "x", "y"));
inline constexpr auto slow_crystal = model(x, require("crystal", 3'000'000 >= 4e6));
static_assert(names_are(clash<slow_crystal>, "crystal") && clash_variables<slow_crystal>.empty());

// `cost` orders rows as `best` does.
static_assert(amplifier.cost(best<amplifier>) < amplifier.cost(first<amplifier>));

namespace edges {

enum : std::uint8_t { low, high };
enum class side : std::uint8_t { left, right };
constexpr auto pair = vars<"pair", 2>(between(0, 3));
inline constexpr auto by_enum = model(pair, require("rising", pair[low] < pair[high]),
                                      require("even", pair[side::right] % 2 == 0));
static_assert(count<by_enum> == 2);

// The quotients go far below the least bound that is not 0.
constexpr auto vast = var<"vast">(one_of(1.0, 1e20, 1e52));
inline constexpr auto divided = model(vast, require("small", 1e-100 / vast <= 1e-110));
inline constexpr auto negated = model(vast, require("small", -1e-100 / vast >= -1e-110));
static_assert(count<divided> == 2 && count<negated> == 2);

// The row that divides by zero has already lost by the first objective.
constexpr auto a = var<"a">(between(0, 99));
inline constexpr auto late =
    model(a, minimize<"a">([](auto v) { return v; }), minimize(1 / (a - 90)));
static_assert(best<late>.get<"a">() == 0 && find_best(late)->get<"a">() == 0);

// A float holds every even number of this range.
inline constexpr auto even = model(var<"hz", float>(between(16'000'000, 32'000'000, 2)));
static_assert(count<even> == 8'000'001);

}  // namespace edges
