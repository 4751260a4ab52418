// An STM32F407's clock tree, three UARTs, CAN, the ADC and two timers: the least worst error.
#pragma once

#include <cstdint>
#include <foregone/formula.hpp>

// clang-format off
constexpr auto whole_board(std::int64_t crystal, int baud0, int baud1, int baud2, int pwm, int servo) {
    using namespace foregone;
    const auto m = var<"m">(between(2, 63));
    const auto n = var<"n">(between(50, 432));
    const auto p = var<"p">(one_of(2, 4, 6, 8));
    const auto q = var<"q">(between(2, 15));
    const auto ahb = var<"ahb">(one_of(1, 2, 4, 8, 16, 64, 128, 256, 512));
    const auto apb1 = var<"apb1">(one_of(1, 2, 4, 8, 16));
    const auto apb2 = var<"apb2">(one_of(1, 2, 4, 8, 16));
    const auto brr = vars<"brr", 3>(between(16, 65535));
    const auto brp = var<"brp">(between(1, 1024));
    const auto ts1 = var<"ts1">(between(1, 16));
    const auto ts2 = var<"ts2">(between(1, 8));
    const auto adc = var<"adc">(one_of(2, 4, 6, 8));
    const auto psc = vars<"psc", 2>(between(1, 65536));
    const auto arr = vars<"arr", 2>(between(1, 65536));
    const auto vco = crystal / m * n;
    const auto hclk = vco / p / ahb;
    const auto pclk1 = hclk / apb1;
    const auto pclk2 = hclk / apb2;
    const auto quanta = 1 + ts1 + ts2;
    const auto error = [](auto got, auto wanted) { return abs(got / wanted - 1); };
    const auto uarts = max(max(error(pclk2 / brr[0], baud0), error(pclk1 / brr[1], baud1)), error(pclk1 / brr[2], baud2));
    const auto timers = max(error(pclk1 * min(apb1, 2) / (psc[0] * arr[0]), pwm),
                            error(pclk2 * min(apb2, 2) / (psc[1] * arr[1]), servo));
    return model(m, n, p, q, ahb, apb1, apb2, brr, brp, ts1, ts2, adc, psc, arr,
                 require("pll_in", within(crystal / m, 1e6, 2e6)), require("vco", within(vco, 100e6, 432e6)),
                 require("usb", vco / q == 48e6), require("sys", vco / p <= 168e6), require("hclk", hclk >= 100e6),
                 require("pclk1", pclk1 <= 42e6), require("pclk2", pclk2 <= 84e6),
                 require("can_rate", pclk1 / (brp * quanta) == 500'000), require("can_quanta", quanta >= 8),
                 require("can_sample", within((1 + ts1) / quanta, 0.85, 0.9)),
                 require("adc", within(pclk2 / adc, 10e6, 36e6)),
                 require("pwm_steps", arr[0] >= 1024), require("servo_steps", arr[1] >= 20000),
                 minimize(max(uarts, timers)), maximize(hclk));
}
// clang-format on
