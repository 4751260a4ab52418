// The taps of a 14-bit shift register that goes through all its states before it repeats. Trying
// them all takes 48 million steps, which is far too many for a compiler.
#pragma once

#include <bit>
#include <cstdint>
#include <foregone/model.hpp>

constexpr bool has_full_period(std::int64_t taps) {
    int period = 0;
    std::int64_t state = 1;
    do {
        state = state >> 1 ^ (state % 2 == 0 ? 0 : taps);
        ++period;
    } while (state != 1);
    return period == 0x3FFF;
}

// clang-format off
inline constexpr auto lfsr = foregone::model(
    foregone::var<"taps", std::uint16_t>(foregone::between(0x2000, 0x3FFF)),
    foregone::require("full_period", has_full_period),
    foregone::minimize([](auto taps) { return std::popcount(std::uint16_t(taps)); }));
// clang-format on
