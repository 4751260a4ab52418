// Searches over whole registers. The answers come from an exact brute force.
#include "../support/wide_ranges.hpp"

#include "../support/rows.hpp"

using namespace wide_ranges;

#define BEST_IS(name, search, ...)       \
    inline constexpr auto name = search; \
    static_assert(row_is(best<name>, __VA_ARGS__) && verify<name, __VA_ARGS__>)

BEST_IS(a4_from_84, timer(84'000'000, 440.0), 5, 38182);
BEST_IS(a4_from_168, timer(168'000'000, 440.0), 137, 2787);
BEST_IS(audio, timer(168'000'000, 44'100.0), 1, 3810);
BEST_IS(a0, timer(168'000'000, 27.5), 179, 34129);
BEST_IS(slow, timer(168'000'000, 0.123), 22243, 61406);

BEST_IS(fast_uart, uart(192'000'000, 1'000'000), 32, 6);
BEST_IS(usual_uart, uart(80'000'000, 115'200), 5, 139);
BEST_IS(slow_uart, low_power_uart(64'000'000, 9600), 2, 853'333);

BEST_IS(f4_from_8, stm32f4_clocks(8'000'000), 4, 168, 2, 7, 1, 4, 2, 5);
BEST_IS(f4_from_25, stm32f4_clocks(25'000'000), 25, 336, 2, 7, 1, 4, 2, 5);
BEST_IS(h7, fractional_pll(25'000'000), 5, 192, 0, 2, 20, 10);

BEST_IS(disc, i2s(44'100), 271, 2, 6, 0);
BEST_IS(tape, i2s(48'000), 172, 2, 3, 1);

BEST_IS(fast_mode, i2c(48'000'000, 400'000, 900, 100, 1300, 600), 0, 9, 0, 24, 80);
BEST_IS(standard_mode, i2c(48'000'000, 100'000, 3450, 250, 4700, 4000), 1, 8, 0, 93, 138);

BEST_IS(flexible, can_fd(80'000'000, 500'000, 2'000'000), 1, 127, 32, 32, 1, 29, 10, 10);

inline constexpr auto classic = can_sampled_at(160'000'000, 250'000, 0.875);
constexpr const auto& rows = solutions<classic>;
static_assert(rows.size() == 7 && row_is(rows[0], 4, 139, 20) && row_is(rows[1], 5, 111, 16) &&
              row_is(rows[2], 8, 69, 10) && row_is(rows[3], 10, 55, 8) &&
              row_is(rows[4], 16, 34, 5) && row_is(rows[5], 20, 27, 4) &&
              row_is(rows[6], 40, 13, 2));

BEST_IS(logic_supply, resistors(3.3), 10'000, 1150, 30'100);
BEST_IS(reference_supply, resistors(1.234), 20'000, 1540, 9310);
