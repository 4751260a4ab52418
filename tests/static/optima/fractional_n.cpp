// An ADF4351 synthesiser: the least error, the fastest phase detector, the smallest modulus.
#include <cstdint>
#include <foregone/formula.hpp>

constexpr auto fractional_n(std::int64_t reference, std::int64_t hertz) {
    using namespace foregone;
    const auto r = var<"r">(between(1, 1023));
    const auto n = var<"n">(between(23, 65535));
    const auto frac = var<"frac">(between(0, 4094));
    const auto mod = var<"mod">(between(2, 4095));
    const auto out = var<"out">(one_of(1, 2, 4, 8, 16, 32, 64));
    const auto pfd = reference / r;
    const auto vco = pfd * (n + frac / mod);
    return model(r, n, frac, mod, out, require("proper", frac < mod), require("pfd", pfd <= 32e6),
                 require("vco", within(vco, 2200e6, 4400e6)),
                 require("prescaler", vco <= 3600e6 || n >= 75), minimize(abs(vco / out - hertz)),
                 maximize(pfd), minimize(mod));
}

inline constexpr auto search = fractional_n(25000000, 404000000);
constexpr auto row = foregone::best<search>;
static_assert(row.get<"r">() == 1);
static_assert(row.get<"n">() == 129);
static_assert(row.get<"frac">() == 7);
static_assert(row.get<"mod">() == 25);
static_assert(row.get<"out">() == 8);
