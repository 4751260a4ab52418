// Instances on which one method each is needed, within a small share of the budget.
#include "../../examples/whole_board.hpp"
#include "../support/rows.hpp"
#include "optima/exact_tone.cpp"  // NOLINT(bugprone-suspicious-include)

using foregone::best, foregone::max_nodes, foregone::model;

// The first objective ties, so its divider is chosen before the second's denominator. Both rows are
// from exact fractions, for each divider in turn.
inline constexpr auto colour_burst = model(exact_tone(25'000'000, 3'579'545), max_nodes(40'000));
static_assert(row_is(best<colour_burst>, 35, 15'909, 20'000, 250));

// The aim is a fraction of just 1, which `b < c` rules out.
inline constexpr auto round_tone = model(exact_tone(25'000'000, 10'000'000), max_nodes(10'000));
static_assert(row_is(best<round_tone>, 24, 0, 1, 60));

// Rows creep here without a cap. The crystal only changes the PLL's first two factors.
inline constexpr auto other_crystal =
    model(whole_board(25'000'000, 921'600, 115'200, 460'800, 44'100, 50), max_nodes(150'000));
static_assert(25 * best<other_crystal>.get<"n">() == 336 * best<other_crystal>.get<"m">() &&
              best<other_crystal>.get<"brr">() == std::array{91, 364, 91});
