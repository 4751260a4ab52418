// Classic CAN bit timing for the STM32 bxCAN. Values are real lengths, not register encodings.
// The ranges are those of the Linux bxCAN driver.
#pragma once

#include <cstdint>
#include <foregone/model.hpp>

/// Sample points are in thousandths of a bit.
struct sample_point {
    std::int64_t low = 750, high = 900, preferred = 875;
};

constexpr auto can_timing(std::int64_t clock, std::int64_t rate, std::int64_t ppm = 0,
                          sample_point sample = {}) {
    using namespace foregone;
    constexpr auto distance = [](auto a, auto b) { return a > b ? a - b : b - a; };
    // clang-format off
    return model(
        var<"brp", std::uint16_t>(between(1, 1024)),
        var<"tseg1", std::uint8_t>(between(1, 16)),
        var<"tseg2", std::uint8_t>(between(1, 8)),
        var<"sjw", std::uint8_t>(between(1, 4)),
        require<"brp", "tseg1", "tseg2">("bit_rate", [=](auto brp, auto t1, auto t2) {
            const auto exact = rate * brp * (1 + t1 + t2);  // the clock that this timing needs
            return (clock > exact ? clock - exact : exact - clock) * 1'000'000 <= ppm * exact; }),
        require<"tseg1", "tseg2">("min_quanta", [](auto t1, auto t2) { return 1 + t1 + t2 >= 8; }),
        require<"tseg1", "tseg2">("sample_lo",
            [=](auto t1, auto t2) { return 1000 * (1 + t1) >= sample.low * (1 + t1 + t2); }),
        require<"tseg1", "tseg2">("sample_hi",
            [=](auto t1, auto t2) { return 1000 * (1 + t1) <= sample.high * (1 + t1 + t2); }),
        require<"tseg2", "sjw">("jump", [](auto t2, auto sjw) { return sjw <= t2; }),
        minimize<"brp", "tseg1", "tseg2">([=](auto brp, auto t1, auto t2) {
            return fraction(distance(clock, rate * brp * (1 + t1 + t2)), brp * (1 + t1 + t2)); }),
        minimize<"tseg1", "tseg2">([=](auto t1, auto t2) {
            const auto quanta = 1 + t1 + t2;
            return fraction(distance(1000 * (1 + t1), sample.preferred * quanta), quanta); }),
        minimize<"brp">([](auto brp) { return brp; }),
        maximize<"tseg1">([](auto t1) { return t1; }),
        maximize<"sjw">([](auto sjw) { return sjw; }));
    // clang-format on
}
