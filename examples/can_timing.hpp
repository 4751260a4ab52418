// Classic CAN bit timing for the STM32 bxCAN. Values are real lengths, not register encodings.
// The ranges are those of the Linux bxCAN driver.
#pragma once

#include <cstdint>
#include <foregone/formula.hpp>

/// Sample points are in thousandths of a bit.
struct sample_point {
    std::int64_t low = 750, high = 900, preferred = 875;
};

// clang-format off
constexpr auto can_timing(std::int64_t clock, std::int64_t rate, std::int64_t ppm = 0,
                          sample_point sample = {}) {
    using namespace foregone;
    const auto brp = var<"brp", std::uint16_t>(between(1, 1024));
    const auto tseg1 = var<"tseg1", std::uint8_t>(between(1, 16));
    const auto tseg2 = var<"tseg2", std::uint8_t>(between(1, 8));
    const auto sjw = var<"sjw", std::uint8_t>(between(1, 4));
    const auto quanta = 1 + tseg1 + tseg2;
    const auto miss = abs(clock / (brp * quanta) - rate);
    const auto point = 1000 * (1 + tseg1) / quanta;
    return model(brp, tseg1, tseg2, sjw,
                 require("bit_rate", miss <= fraction(rate * ppm, 1'000'000)),
                 require("min_quanta", quanta >= 8),
                 require("sample_lo", point >= sample.low),
                 require("sample_hi", point <= sample.high),
                 require("jump", sjw <= tseg2),
                 minimize(miss), minimize(abs(point - sample.preferred)),
                 minimize(brp), maximize(tseg1), maximize(sjw));
}
// clang-format on
