// The RP2040's PLL dividers. Ranges and limits are those of the Pico SDK's vcocalc.py.
#pragma once

#include <cstdint>
#include <foregone/formula.hpp>

// clang-format off
constexpr auto rp2040_pll(std::int64_t crystal, std::int64_t wanted, std::int64_t ppm) {
    using namespace foregone;
    const auto refdiv = var<"refdiv", std::uint8_t>(between(1, 63));
    const auto fbdiv = var<"fbdiv", std::uint16_t>(between(16, 320));
    const auto pd1 = var<"pd1", std::uint8_t>(between(1, 7));
    const auto pd2 = var<"pd2", std::uint8_t>(between(1, 7));
    const auto vco = crystal / refdiv * fbdiv;
    const auto miss = abs(vco / (pd1 * pd2) - wanted);
    return model(refdiv, fbdiv, pd1, pd2,
                 require("ref_min", crystal / refdiv >= 5e6),
                 require("vco_min", vco >= 750e6),
                 require("vco_max", vco <= 1600e6),
                 require("post_order", pd1 >= pd2),
                 require("whole_khz", crystal * fbdiv % (1000 * refdiv * (pd1 * pd2)) == 0),
                 require("on_target", miss <= fraction(wanted * ppm, 1'000'000)),
                 minimize(miss), maximize(vco), minimize(refdiv), minimize(pd2));
}
// clang-format on
