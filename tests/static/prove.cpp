// Claims, and the code of docs/verification.md.
#include <cstdint>
#include <foregone/integer_cast.hpp>

// The firmware's own functions, which need no other header.
constexpr auto to_ticks(auto ms) { return ms * 1024U / 1000U; }

constexpr auto to_ticks_wide(auto ms) {
    using foregone::integer_cast;
    return integer_cast<std::uint32_t>(integer_cast<std::uint64_t>(ms) * 1024 / 1000);
}

constexpr auto saturating_add(auto a, auto b) {
    const auto sum = a + b;
    return foregone::pick(sum < a, UINT32_MAX, sum);
}

static_assert(to_ticks_wide(4'194'304U) == 4'294'967 &&
              saturating_add(UINT32_MAX - 1, 5U) == UINT32_MAX);

#include <foregone/prove.hpp>

using namespace foregone;

namespace ticks {

constexpr auto ms = var<"ms", std::uint32_t>(between(0, 4'000'000'000));
constexpr auto word = integer_cast<std::uint32_t>(ms);

inline constexpr auto narrow = model(ms, claim("exact", to_ticks(word) == floor(ms * 1024 / 1000)));
static_assert(counterexample<narrow>->get<"ms">() == 4'194'304);

inline constexpr auto mended =
    model(ms, claim("exact", to_ticks_wide(word) == floor(ms * 1024 / 1000)));
static_assert(proven<mended>);

inline constexpr auto in_32_bits =
    model(ms, claim("exact", word / 125 * 128 + word % 125 * 128 / 125 == floor(ms * 128 / 125)));
static_assert(proven<in_32_bits>);

}  // namespace ticks

namespace two_words {

constexpr auto start = var<"start", std::uint32_t>(between(0, UINT32_MAX));
constexpr auto wait = var<"wait", std::uint32_t>(between(0, UINT32_MAX));
constexpr auto from = integer_cast<std::uint32_t>(start);
constexpr auto more = integer_cast<std::uint32_t>(wait);

inline constexpr auto timer =
    model(start, wait, claim("elapsed", (from + more) - from == wait),
          claim("saturates", saturating_add(from, more) == min(start + wait, UINT32_MAX)));
static_assert(proven<timer>);

inline constexpr auto middle =
    model(start, wait, require("ordered", start <= wait),
          claim("no_overflow", from + (more - from) / 2 == floor((start + wait) / 2)),
          claim("by_halves", from / 2 + more / 2 + (from & more & 1U) == floor((start + wait) / 2)),
          claim("by_variable", wait == 0 || from / more * more + from % more == start));
static_assert(proven<middle>);

}  // namespace two_words

namespace table {

inline constexpr std::uint16_t duty[] = {0, 3, 9, 22, 48, 95, 170, 255};
constexpr auto level = var<"level">(between(0, 6));
inline constexpr auto dimmer = model(level, claim("rises", at(duty, level) < at(duty, level + 1)),
                                     claim("fits_a_byte", at(duty, level + 1) <= 255));
static_assert(proven<dimmer>);

constexpr std::uint8_t crc_by_bits(std::uint8_t nibble) {
    unsigned crc = nibble;
    for (int k = 0; k != 4; ++k) crc = (crc << 1 ^ ((crc & 8U) != 0 ? 3U : 0U)) & 15U;
    return static_cast<std::uint8_t>(crc);
}

inline constexpr std::uint8_t crc_table[] = {0, 3, 6, 5, 12, 15, 10, 9, 11, 8, 13, 14, 7, 4, 1, 2};
inline constexpr auto crc = model(
    var<"nibble">(between(0, 15)),
    claim<"nibble">("matches", [](std::uint8_t n) { return crc_table[n] == crc_by_bits(n); }));
static_assert(proven<crc>);

}  // namespace table

namespace features {

constexpr auto usb = var<"usb">(one_of(false, true));
constexpr auto dfu = var<"dfu">(one_of(false, true));
constexpr auto radio = var<"radio">(one_of(false, true));
constexpr auto logging = var<"logging">(one_of(false, true));

inline constexpr auto builds =
    model(usb, dfu, radio, logging, require("dfu_needs_usb", implies(dfu, usb)),
          require("one_link", !(usb && radio)),
          claim("fits_ram", 12 * usb + 6 * dfu + 20 * radio + 8 * logging <= 28));
static_assert(proven<builds>);

// Other queries ignore claims. The earliest counterexample is that of any claim.
inline constexpr auto tighter =
    model(builds, claim("quiet", !(usb && logging)), claim("wired", !radio),
          output<"links", int>(usb + radio), minimize(1 * usb));
static_assert(count<tighter> == 8 && verify<tighter, false, false, true, true> &&
              !best<tighter>.get<"usb">());
static_assert(counterexample<tighter>->get<"radio">() &&
              !counterexample<tighter>->get<"logging">() &&
              counterexample<tighter>->get<"links">() == 1);

constexpr auto option = vars<"option", 40>(one_of(false, true));
inline constexpr auto chained = model(
    option, require("needs", terms<39>([](auto k) { return implies(option[k], option[k + 1]); })),
    claim("ends", implies(option[0], option[39])));
static_assert(proven<chained>);

}  // namespace features

namespace partitions {

constexpr auto boot = var<"boot">(between(16'384, 65'536, 4096));
constexpr auto slot = var<"slot">(between(65'536, 491'520, 4096));
constexpr auto starts = terms(0, boot, boot + slot, 1'048'576 - 32'768);
constexpr auto sizes = terms(boot, slot, slot, 32'768);

inline constexpr auto flash =
    model(boot, slot, require("room", boot + 2 * slot <= 992 * 1024),
          claim("apart", no_overlap(starts, sizes)), claim("aligned", starts % 4096 == 0));
static_assert(proven<flash>);

inline constexpr auto unchecked = model(boot, slot, claim("apart", no_overlap(starts, sizes)));
static_assert(counterexample<unchecked>->get<"boot">() == 36'864 &&
              counterexample<unchecked>->get<"slot">() == 491'520);

}  // namespace partitions

namespace no_value {

constexpr auto period = var<"period">(between(0, 1000));

inline constexpr auto too_fast = model(period, require("bad", 60'000 / period > 65'535));
static_assert(!solvable<too_fast>);

inline constexpr auto in_range = model(period, claim("fits", 60'000 / period <= 65'535));
static_assert(counterexample<in_range>->get<"period">() == 0);

constexpr auto term = integer_cast<std::int32_t>(period);
inline constexpr auto guards =
    model(period, claim("if_else", if_else(term != 0, 600 / term, 0) >= 0),
          claim("and", !(period != 0 && 600 / period < 0)),
          claim("implies", implies(period < 32, (1 << term) != 0)));
static_assert(proven<guards>);

template <const auto& Model>
constexpr int first_broken = counterexample<Model>->template get<"period">();

// On integers, pick has evaluated both.
inline constexpr auto eager = model(period, claim("pick", pick(term != 0, 600 / term, 0) >= 0));
inline constexpr auto cancelled =
    model(period, claim("cancelled", 0 * (1 / (period - 7) > 0) == 0));
inline constexpr auto absorbed = model(period, claim("absorbed", 1 / (period - 7) > 0 || true));
inline constexpr auto unguarded =
    model(period, claim("exists", exists(terms(period >= 0, 1 / (period - 7) > 0))));
inline constexpr auto shifted = model(period, claim("shifted", (0U << term) == 0));
inline constexpr auto counted = model(period, claim("counted", !(count_ones(500 - period) > 64)));
static_assert(first_broken<eager> == 0 && first_broken<cancelled> == 7 &&
              first_broken<absorbed> == 7);
static_assert(first_broken<unguarded> == 7 && first_broken<shifted> == 32 &&
              first_broken<counted> == 501);

// A rule on a later variable guards the lambda, and a counterexample comes before a later fault.
constexpr auto least = var<"least">(between(1, 9));
inline constexpr auto guarded =
    model(period, least, require("above", period >= least && period < 20),
          claim<"period">("fits", [](int p) { return 600 / p <= 600; }));
inline constexpr auto early =
    model(period, claim("fits", [](int p) { return 600 / (9 - p) < 600; }));
static_assert(proven<guarded> && first_broken<early> == 8);

// The order of a list decides which is the earliest.
constexpr auto baud = var<"baud">(one_of(115'200, 9600, 300));
inline constexpr auto listed =
    model(baud, claim("quick", baud > 300), claim("other", [](long b) { return b != 9600; }));
static_assert(counterexample<listed>->get<"baud">() == 9600);

}  // namespace no_value

namespace bits {

// Bounds cut nothing here, so each value is tried.
constexpr auto code = var<"code">(between(0, 4095));
inline constexpr int weights[] = {5, -3, 8, 1, 0, 7, -2, 4};
inline constexpr auto scattered =
    model(code, require("few", (code * code + at(weights, code & 7) + code.map([](auto c) {
                                   return c / 3;
                               })) % 7 <
                                   3));
static_assert(count<scattered> == [] {
    std::size_t rows = 0;
    for (int c = 0; c != 4096; ++c) rows += (c * c + weights[c & 7] + c / 3) % 7 < 3 ? 1 : 0;
    return rows;
}());

inline constexpr auto field =
    model(code, require("mode", (code & 0x0F0) == 0x050 && (~code | 0xEFF) == 0xEFF + ~0xFFF),
          maximize(count_ones(code ^ 3)));
static_assert(best<field>.get<"code">() == 0xF5C);

}  // namespace bits
