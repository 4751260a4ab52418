// The rows around the best one, and the nearest miss when there is none.
#include <array>
#include <foregone/formula.hpp>

// An RP2040's PLL: the least error, and the slowest oscillator, which draws the least current.
inline constexpr auto pll = [] {
    using namespace foregone;
    const auto refdiv = var<"refdiv">(between(1, 63));
    const auto fbdiv = var<"fbdiv">(between(16, 320));
    const auto pd1 = var<"pd1">(between(1, 7));
    const auto pd2 = var<"pd2">(between(1, 7));
    const auto vco = 12000000 / refdiv * fbdiv;
    return model(refdiv, fbdiv, pd1, pd2, require("reference", 12000000 / refdiv >= 5e6),
                 require("vco", within(vco, 750e6, 1600e6)), require("order", pd1 >= pd2),
                 minimize(abs(vco / (pd1 * pd2) - 122880000)), minimize(vco));
}();

struct setting {
    int refdiv, fbdiv, pd1, pd2;
    bool operator==(const setting&) const = default;
};

template <std::size_t Size>
constexpr bool same(const auto& rows, const setting (&expected)[Size]) {
    bool equal = rows.size() == Size;
    for (std::size_t i = 0; equal && i != Size; ++i)
        equal = rows[i].template as<setting>() == expected[i];
    return equal;
}

static_assert(
    same(foregone::best_rows<pll, 5>,
         {{1, 82, 4, 2}, {2, 164, 4, 2}, {2, 205, 5, 2}, {1, 123, 4, 3}, {1, 123, 6, 2}}));
static_assert(same(foregone::pareto_rows<pll>,
                   {{1, 82, 4, 2}, {2, 143, 7, 1}, {1, 71, 7, 1}, {2, 141, 7, 1}, {2, 125, 3, 2}}));
static_assert(foregone::best_found<pll>.proven &&
              foregone::best_found<pll>.row == foregone::best<pll>);

// An AVR's UART, which cannot come within 2% of this rate.
inline constexpr auto uart = [] {
    using namespace foregone;
    const auto samples = var<"samples">(one_of(8, 16));
    const auto divisor = var<"divisor">(between(1, 4096));
    return model(samples, divisor,
                 require("accurate", abs(16000000 / (samples * divisor) / 230400 - 1) <= 0.02));
}();

constexpr auto nearest = foregone::nearest_miss<uart, "accurate">;
static_assert(nearest.row.get<"samples">() == 8 && nearest.row.get<"divisor">() == 9);
static_assert(nearest.miss > 0.015493 && nearest.miss < 0.015495);
