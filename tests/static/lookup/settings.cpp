// Solution tables, looked up by a column: a PLL's setting for a frequency, and boards by their
// first two queens.
#include <cstdint>
#include <foregone/formula.hpp>
#include <foregone/lookup.hpp>
#include <foregone/queens.hpp>
#include <foregone/table.hpp>

using namespace foregone;

inline constexpr auto pll = [] {
    const auto fbdiv = var<"fbdiv", std::uint8_t>(between(16, 255));
    const auto pd1 = var<"pd1", std::uint8_t>(between(1, 7));
    const auto pd2 = var<"pd2", std::uint8_t>(between(1, 7));
    const auto khz = 12'000 * fbdiv / (pd1 * pd2);
    return model(fbdiv, pd1, pd2, require("vco", within(12 * fbdiv, 750, 1600)),
                 require("order", pd1 >= pd2), require("range", within(khz, 48'000, 250'000)),
                 output<"khz", std::uint32_t>(floor(khz)));
}();

inline constexpr auto& settings = first_by<solutions<pll>, "khz">;
static_assert(count<pll> == 1122 && settings.size() == 708);
static_assert(index_by<settings, "khz">.find(125'000)->get<"fbdiv">() == 125);

inline constexpr auto& by_khz = order_by<settings, "khz">;
static_assert(by_khz.nearest(122'880)->get<"khz">() == 123000 &&
              by_khz.nearest(-5)->get<"khz">() == 48000);
static_assert(by_khz.nearest(201300)->get<"khz">() == 201000);  // Halfway between two.
static_assert(by_khz.at_most(133'100)->get<"khz">() == 133000 && !by_khz.at_most(47'999));
static_assert(by_khz.at_least(133'100)->get<"khz">() == 133200 && !by_khz.at_least(250'001));

constexpr auto top = [](const board<10>& b) { return b[0]; };
constexpr auto second = [](const board<10>& b) { return b[1]; };
inline constexpr auto& openings = group_by<packed<queens<10>>, top, second>;
static_assert(openings.find(3, 6).size() == 16 && openings.find(3, 6)[0][9] == 8 &&
              openings.find(3, 4).empty());
