// The queries beyond `best`, at the full size of a timer, and rows as text.
#include <array>
#include <cstddef>
#include <cstdint>
#include <foregone/formula.hpp>
#include <string_view>

#include "../../examples/timer.hpp"

namespace {

using namespace foregone;

// 137 * 2787 = 411 * 929 = 381,819 ticks come nearest to 440 Hz, and the product has no other
// factors.
constexpr auto tone = timer(168'000'000, 440);
constexpr auto runners_up = best_rows<tone, 5>;
static_assert(runners_up[0] == best<tone>);
static_assert(runners_up[1].get<"psc">() == 411 && runners_up[2].get<"psc">() == 929 &&
              runners_up[3].get<"psc">() == 2787);
static_assert(runners_up[4].get<"psc">() == 10 && runners_up[4].get<"arr">() == 38182);
static_assert(pareto_rows<tone> == std::array{best<tone>});
static_assert(best_found<tone>.proven && best_found<tone>.row == best<tone>);
static_assert(best_found<tone>.row == best_found<tone, 1'200'000>.row &&
              best_found<tone, 5'000'000>.row == best<tone>);
static_assert(nearest_miss<tone, "audible">.miss == 0 &&
              nearest_miss<tone, "audible">.row == best<tone>);

// clang-format off
inline constexpr auto uart = [] {
    const auto samples = var<"samples">(one_of(8, 16));
    const auto divisor = var<"divisor">(between(1, 4096));
    const auto baud = 16'000'000 / (samples * divisor);
    return model(samples, divisor, require("accurate", abs(baud / 230'400 - 1) <= 0.02));
}();

constexpr auto nearest = foregone::nearest_miss<uart, "accurate">;
static_assert(nearest.row.get<"divisor">() == 9 && nearest.miss > 0.015);
// clang-format on

struct page {
    char letters[200]{};
    std::size_t size = 0;

    constexpr void operator()(char letter) { letters[size++] = letter; }
    constexpr bool operator==(std::string_view text) const {
        return text == std::string_view{letters, size};
    }
};

constexpr page text_of(const auto&... arguments) {
    page put;
    render_row(arguments..., put);
    return put;
}

static_assert(text_of(best<tone>) == "psc = 137\narr = 2787\nPSC = 136\nhertz = 439.9990571\n");

enum class mode : std::uint8_t { slow = 3, fast };
struct pad {
    const char* name;
    bool open;
};
constexpr pad pads[] = {{"PA0", true}, {"PB1", false}};
constexpr auto gain = var<"gain">(between(-12, -10));

constexpr auto with_labels(const char* left) {
    return model(vars<"pad", 2>(pads).labelled([left](auto i) { return i == 0 ? left : ""; }), gain,
                 var<"mode">(one_of(mode::fast, mode::slow)), output<"tiny", double>(gain / 8e9),
                 output<"least", std::int64_t>(gain * 0 + INT64_MIN));
}
constexpr auto labelled = with_labels("left");
constexpr auto relabelled = with_labels("port");
constexpr std::string_view rest =
    "pad[1] = {PA0, true}\ngain = -12\nmode = 4\ntiny = -1.5e-9\nleast = -9223372036854775808\n";

constexpr bool begins(const page& put, std::string_view line) {
    const std::string_view all{put.letters, put.size};
    return all.starts_with(line) && all.substr(line.size()) == rest;
}
static_assert(begins(text_of(first<labelled>), "pad[0] = {PA0, true}\n"));
static_assert(begins(text_of(labelled, first<labelled>), "pad[left] = {PA0, true}\n"));
static_assert(begins(text_of(relabelled, first<labelled>), "pad[port] = {PA0, true}\n"));

}  // namespace
