// The clock tree of the STM32F405/407, at 2.7 to 3.6 V, with 48 MHz for USB.
#pragma once

#include <cstdint>
#include <foregone/formula.hpp>

// clang-format off
constexpr auto stm32f4_clocks(std::int64_t crystal) {
    using namespace foregone;
    const auto m = var<"M", std::uint8_t>(between(2, 63));
    const auto n = var<"N", std::uint16_t>(between(50, 432));
    const auto p = var<"P", std::uint8_t>(between(2, 8, 2));
    const auto q = var<"Q", std::uint8_t>(between(2, 15));
    const auto ahb = var<"ahb", std::uint16_t>(one_of(1, 2, 4, 8, 16, 64, 128, 256, 512));
    const auto apb1 = var<"apb1", std::uint8_t>(one_of(1, 2, 4, 8, 16));
    const auto apb2 = var<"apb2", std::uint8_t>(one_of(1, 2, 4, 8, 16));
    const auto wait = var<"wait", std::uint8_t>(between(0, 7));
    const auto vco = crystal / m * n;
    const auto sys = vco / p;
    const auto bus = sys / ahb;
    return model(m, n, p, q, ahb, apb1, apb2, wait,
                 require("pll_input", within(crystal / m, 1e6, 2e6)),
                 require("vco", within(vco, 100e6, 432e6)),
                 require("sys_max", sys <= 168e6),
                 require("usb", vco / q == 48e6),
                 require("apb1_max", bus / apb1 <= 42e6),
                 require("apb2_max", bus / apb2 <= 84e6),
                 require("flash", bus <= 30e6 * (wait + 1)),
                 maximize(sys), minimize(ahb), minimize(apb1), minimize(apb2), minimize(wait));
}
// clang-format on
