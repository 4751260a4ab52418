// What `can_timing` must answer. Include its header first.
// Expected values come from a brute force, checked with a second program or MiniZinc; the optima
// agree with can-calc-bit-timing from can-utils in all but sjw.
#pragma once

#include "names.hpp"
#include "rows.hpp"

using namespace foregone;

inline constexpr auto fast = can_timing(36'000'000, 500'000);
static_assert(count<fast> == 20);
static_assert(row_is(first<fast>, 4, 13, 4, 1));
static_assert(row_is(solutions<fast>.back(), 9, 6, 1, 1));
static_assert(row_is(best<fast>, 9, 6, 1, 1));

inline constexpr auto slow = can_timing(48'000'000, 125'000);
static_assert(count<slow> == 17);
static_assert(row_is(first<slow>, 24, 11, 4, 1));
static_assert(row_is(solutions<slow>.back(), 48, 6, 1, 1));
static_assert(row_is(best<slow>, 24, 13, 2, 2));

inline constexpr auto inexact = can_timing(42'000'000, 800'000, 10'000, {.preferred = 800});
static_assert(count<inexact> == 5);
static_assert(row_is(first<inexact>, 4, 9, 3, 1));
static_assert(row_is(solutions<inexact>.back(), 4, 10, 2, 2));
static_assert(row_is(best<inexact>, 4, 9, 3, 3));

inline constexpr auto impossible = can_timing(42'000'000, 1'000'000, 0, {.low = 870});
static_assert(!solvable<impossible>);
static_assert(names_are(clash<impossible>, "bit_rate", "sample_lo", "sample_hi"));
