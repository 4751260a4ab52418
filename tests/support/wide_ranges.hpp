// Searches over whole registers. The ranges are typical of the parts that they are named for.
#pragma once

#include <array>
#include <cstdint>
#include <foregone/formula.hpp>

#include "../../examples/stm32f4_clocks.hpp"

namespace wide_ranges {

using namespace foregone;

constexpr auto timer(std::int64_t clock, auto wanted) {
    const auto psc = var<"psc">(between(1, 65536));
    const auto arr = var<"arr">(between(1, 65536));
    return model(psc, arr, minimize(abs(clock / (psc * arr) - wanted)));
}

constexpr auto uart(std::int64_t clock, std::int64_t baud) {
    const auto osr = var<"osr">(between(4, 32));
    const auto sbr = var<"sbr">(between(1, 8191));
    return model(osr, sbr, minimize(abs(clock / (osr * sbr) - baud)), maximize(osr));
}

constexpr auto low_power_uart(std::int64_t clock, std::int64_t baud) {
    const auto prescaler = var<"prescaler">(one_of(1, 2, 4, 6, 8, 10, 12, 16, 32, 64, 128, 256));
    const auto brr = var<"brr">(between(768, 1'048'575));
    return model(prescaler, brr, minimize(abs(256 * clock / (prescaler * brr) - baud)));
}

constexpr auto fractional_pll(std::int64_t crystal) {
    const auto m = var<"M">(between(1, 63));
    const auto n = var<"N">(between(4, 512));
    const auto frac = var<"frac">(between(0, 8191));
    const auto p = var<"P">(between(2, 128, 2));
    const auto q = var<"Q">(between(1, 128));
    const auto r = var<"R">(between(1, 128));
    const auto vco = crystal / m * (n + frac / 8192);
    return model(m, n, frac, p, q, r, require("input", within(crystal / m, 2e6, 16e6)),
                 require("vco", within(vco, 192e6, 960e6)), require("sys", vco / p <= 480e6),
                 require("usb", vco / q == 48e6), require("r_max", vco / r <= 100e6),
                 maximize(vco / p), minimize(r));
}

constexpr auto i2s(std::int64_t rate) {
    const auto n = var<"N">(between(100, 432));
    const auto r = var<"R">(between(2, 7));
    const auto divider = var<"div">(between(2, 255));
    const auto odd = var<"odd">(between(0, 1));
    return model(n, r, divider, odd, require("clock", n / r <= 192),
                 minimize(abs(1e6 * n / r / (256 * (2 * divider + odd)) - rate)));
}

/// Times are in nanoseconds.
constexpr auto i2c(std::int64_t clock, std::int64_t rate, int valid, int setup, int low, int high) {
    const auto presc = var<"presc">(between(0, 15));
    const auto scldel = var<"scldel">(between(0, 15));
    const auto sdadel = var<"sdadel">(between(0, 15));
    const auto sclh = var<"sclh">(between(0, 255));
    const auto scll = var<"scll">(between(0, 255));
    const fraction t{1'000'000'000, clock};
    const auto unit = (presc + 1) * t;
    const auto half = [&](const auto& x) { return (x + 1) * unit + 50 + 2 * t; };
    const auto period = half(sclh) + half(scll) + 110;
    return model(presc, scldel, sdadel, sclh, scll,
                 require("setup", (scldel + 1) * unit >= 100 + setup),
                 require("valid", sdadel * unit <= valid - 360 - 5 * t),
                 require("high", half(sclh) >= high), require("low", half(scll) >= low),
                 require("rate", period >= fraction(1'000'000'000, rate)), minimize(period));
}

inline constexpr auto brp = var<"brp">(between(1, 512));
inline constexpr auto t1 = var<"t1">(between(2, 256));
inline constexpr auto t2 = var<"t2">(between(2, 128));

constexpr auto can_fd(std::int64_t clock, std::int64_t nominal, std::int64_t data) {
    const auto sjw = var<"sjw">(between(1, 128));
    const auto dbrp = var<"dbrp">(between(1, 32));
    const auto d1 = var<"d1">(between(1, 32));
    const auto d2 = var<"d2">(between(1, 16));
    const auto dsjw = var<"dsjw">(between(1, 16));
    return model(brp, t1, t2, sjw, dbrp, d1, d2, dsjw,
                 require("nominal", clock / (brp * (1 + t1 + t2)) == nominal),
                 require("data", clock / (dbrp * (1 + d1 + d2)) == data),
                 require("same_brp", brp == dbrp), require("jump", sjw <= t2),
                 require("data_jump", dsjw <= d2), minimize(abs((1 + t1) / (1 + t1 + t2) - 0.8)),
                 minimize(abs((1 + d1) / (1 + d1 + d2) - 0.75)), minimize(brp), maximize(sjw),
                 maximize(dsjw));
}

constexpr auto can_sampled_at(std::int64_t clock, std::int64_t rate, double point) {
    return model(brp, t1, t2, require("rate", clock / (brp * (1 + t1 + t2)) == rate),
                 require("point", (1 + t1) / (1 + t1 + t2) == point));
}

/// The E96 series from 1,000 to 976,000.
inline constexpr auto e96 = [] {
    constexpr double ratio = 1.0242752213815922;  // The 96th root of 10.
    std::array<int, 288> ohms{};
    double value = 100;
    for (std::size_t i = 0; i != 96; ++i, value *= ratio) {
        ohms[i] = 10 * ((static_cast<int>(2 * value) + 1) / 2);
        ohms[i + 96] = 10 * ohms[i];
        ohms[i + 192] = 100 * ohms[i];
    }
    return ohms;
}();

constexpr auto resistors(double volts) {
    const auto a = var<"a">(e96);
    const auto b = var<"b">(e96);
    const auto c = var<"c">(e96);
    return model(a, b, c, require("bottom", within(a, 10'000, 100'000)),
                 minimize(abs(0.8 * (1 + (b + c) / a) - volts)));
}

}  // namespace wide_ranges
