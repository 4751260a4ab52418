// What `rp2040_pll` must answer. Include its header first.
// Expected values come from a brute force, checked with a second program or MiniZinc; the optima
// agree with the Pico SDK's vcocalc.py.
#pragma once

#include "names.hpp"
#include "rows.hpp"

using namespace foregone;

inline constexpr auto system_clock = rp2040_pll(12'000'000, 125'000'000, 0);
static_assert(count<system_clock> == 6);
static_assert(row_is(first<system_clock>, 1, 125, 4, 3));
static_assert(row_is(solutions<system_clock>.back(), 2, 250, 6, 2));
static_assert(row_is(best<system_clock>, 1, 125, 6, 2));

inline constexpr auto usb_clock = rp2040_pll(12'000'000, 48'000'000, 0);
static_assert(count<usb_clock> == 16);
static_assert(row_is(first<usb_clock>, 1, 64, 4, 4));
static_assert(row_is(solutions<usb_clock>.back(), 2, 240, 6, 5));
static_assert(row_is(best<usb_clock>, 1, 120, 6, 5));

inline constexpr auto audio_clock = rp2040_pll(12'000'000, 122'880'000, 5'000);
static_assert(count<audio_clock> == 11);
static_assert(row_is(first<audio_clock>, 1, 82, 4, 2));
static_assert(row_is(solutions<audio_clock>.back(), 2, 246, 6, 2));
static_assert(row_is(best<audio_clock>, 1, 123, 6, 2));

inline constexpr auto impossible = rp2040_pll(12'000'000, 134'500'000, 0);
static_assert(!solvable<impossible>);
static_assert(names_are(clash<impossible>, "ref_min", "vco_max", "on_target"));
