// Problems for the queries beyond `best`. The compiler searches each one's twin.
#pragma once

#include <cstdint>
#include <foregone/constraints.hpp>
#include <foregone/queens.hpp>

namespace chip {

constexpr auto make_pll() {
    using namespace foregone;
    const auto refdiv = var<"refdiv">(between(1, 63));
    const auto fbdiv = var<"fbdiv">(between(16, 320));
    const auto pd = vars<"pd", 2>(between(1, 7));
    const auto vco = 12'000'000 / refdiv * fbdiv;
    const auto error = vco / (pd[0] * pd[1]) - 122'880'000;
    return model(refdiv, fbdiv, pd, require("reference", 12'000'000 / refdiv >= 5e6),
                 require("vco", within(vco, 750e6, 1600e6)), require("in order", pd[0] >= pd[1]),
                 minimize(abs(error)), minimize(vco), output<"error", double>(error),
                 output<"below", std::int32_t>(-fbdiv));
}
inline constexpr auto pll = make_pll();
inline constexpr auto pll_twin = make_pll();

}  // namespace chip

inline constexpr const char* odd_names[] = {"<b>&amp;</b> | *x*", "\"?\?/ */\n\xFF",
                                            "[a](http://b) µs"};

/// It has too few nodes for a proof.
constexpr auto make_shop() {
    using namespace foregone;
    constexpr std::array length{29, 78, 9,  36, 49, 11, 62, 56, 44, 21,
                                43, 90, 75, 11, 69, 28, 46, 46, 72, 30};
    constexpr std::array machine{0, 1, 2, 3, 1, 0, 3, 2, 2, 1, 0, 3, 0, 2, 1, 3, 3, 0, 2, 1};
    const auto start = vars<"start", 20>(between(0, 900)).labelled([](auto i) {
        return i < 3 ? odd_names[i] : "";
    });
    const auto end = start + length;
    return model(
        start, require("<machines> & `more`", no_overlap(start, length).on(machine)),
        require("jobs", terms<15>([=](auto i) { return end[i + i / 3] <= start[i + i / 3 + 1]; })),
        minimize(sum(end)), max_nodes(40'000));
}
inline constexpr auto shop = make_shop();
inline constexpr auto shop_twin = make_shop();

inline constexpr auto uart = [] {
    using namespace foregone;
    const auto samples = var<"samples">(one_of(8, 16));
    const auto divisor = var<"divisor">(between(1, 4096));
    return model(samples, divisor,
                 require("accurate", abs(16'000'000 / (samples * divisor) / 230'400 - 1) <= 0.02));
}();

/// No double tells these times apart.
inline constexpr auto far_tasks = [] {
    using namespace foregone;
    const auto start = vars<"start", 2>(between(1LL << 60, (1LL << 60) + 9));
    return model(start, require("apart", no_overlap(start, 3)), minimize(max(start)));
}();

/// Its search restarts with noise, and its optimum is the sum of the chains' lengths.
constexpr auto make_tasks() {
    using namespace foregone;
    constexpr std::array period{1000, 1000, 1000, 2000, 2000, 2000, 5000, 5000, 10000, 10000};
    constexpr std::array length{93, 279, 160, 329, 116, 263, 254, 197, 310, 245};
    constexpr std::array chain{0, 4, 6, 9, 1, 3, 7, 8};
    const auto offset = vars<"offset", 10>(between(0, 10000));
    const auto core = vars<"core", 10>(between(0, 1));
    const auto end = offset + length;
    const auto latency = end[9] + end[8] - offset[0] - offset[1];
    return model(offset, core, require("in_period", end <= period),
                 require("apart", no_overlap(offset, length).on(core).every(period)),
                 require("chain", terms<6>([=](std::size_t k) {
                             return end[chain[k + k / 3]] <= offset[chain[k + k / 3 + 1]];
                         })),
                 minimize(latency), output<"latency", int>(latency));
}
inline constexpr auto tasks = make_tasks();
inline constexpr auto tasks_twin = make_tasks();
