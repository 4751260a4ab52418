// The RP2040's PLL dividers. Ranges and limits are those of the Pico SDK's vcocalc.py.
#pragma once

#include <cstdint>
#include <foregone/model.hpp>

constexpr auto rp2040_pll(std::int64_t crystal, std::int64_t wanted, std::int64_t ppm) {
    using namespace foregone;
    // How far the output is from the wanted one, times the total divider d.
    const auto miss = [=](auto fbdiv, auto d) {
        return crystal * fbdiv > wanted * d ? crystal * fbdiv - wanted * d
                                            : wanted * d - crystal * fbdiv;
    };
    // clang-format off
    return model(
        var<"refdiv", std::uint8_t>(between(1, 63)),
        var<"fbdiv", std::uint16_t>(between(16, 320)),
        var<"pd1", std::uint8_t>(between(1, 7)),
        var<"pd2", std::uint8_t>(between(1, 7)),
        require<"refdiv">("ref_min", [=](auto ref) { return crystal >= 5'000'000 * ref; }),
        require<"refdiv", "fbdiv">("vco_min",
            [=](auto ref, auto fb) { return crystal * fb >= 750'000'000 * ref; }),
        require<"refdiv", "fbdiv">("vco_max",
            [=](auto ref, auto fb) { return crystal * fb <= 1'600'000'000 * ref; }),
        require<"pd1", "pd2">("post_order", [](auto pd1, auto pd2) { return pd1 >= pd2; }),
        require("whole_khz", [=](auto ref, auto fb, auto pd1, auto pd2) {
            return crystal * fb % (1000 * ref * pd1 * pd2) == 0; }),
        require("on_target", [=](auto ref, auto fb, auto pd1, auto pd2) {
            return miss(fb, ref * pd1 * pd2) * 1'000'000 <= ppm * wanted * ref * pd1 * pd2; }),
        minimize([=](auto ref, auto fb, auto pd1, auto pd2) {
            return fraction(miss(fb, ref * pd1 * pd2), ref * pd1 * pd2); }),
        maximize<"refdiv", "fbdiv">([](auto ref, auto fb) { return fraction(fb, ref); }),
        minimize<"refdiv">([](auto ref) { return ref; }),
        minimize<"pd2">([](auto pd2) { return pd2; }));
    // clang-format on
}
