// What has no value is a counterexample, under a negation too. Rules say which inputs count.
#include <cstdint>
#include <foregone/prove.hpp>

using namespace foregone;

inline constexpr int gains[] = {10, 20, 30, 40};
constexpr auto slot = var<"slot">(between(0, 7));
inline constexpr auto past_the_end = model(slot, claim("small", !(at(gains, slot) > 100)));
inline constexpr auto inside =
    model(slot, require("valid", slot < 4), claim("small", at(gains, slot) <= 100));
inline constexpr auto guarded = model(slot, claim("small", slot >= 4 || at(gains, slot) <= 100));
static_assert(counterexample<past_the_end>->get<"slot">() == 4 && proven<inside> &&
              proven<guarded>);

constexpr auto period = var<"period">(between(0, 1000));
inline constexpr auto by_zero = model(period, claim("fits", !(60'000 / period > 65'535)));
static_assert(counterexample<by_zero>->get<"period">() == 0);

constexpr auto x = var<"x">(between(0, 65'535));
inline constexpr auto square =
    model(x, claim("positive", integer_cast<std::int32_t>(x) * integer_cast<std::int32_t>(x) >= 0));
static_assert(counterexample<square>->get<"x">() == 46'341);

// Any constexpr function can be claimed of, one input at a time.
constexpr std::uint16_t to_gray(std::uint16_t v) { return static_cast<std::uint16_t>(v ^ v >> 1); }
inline constexpr auto gray = model(x, claim<"x">("one_bit", [](std::uint16_t v) {
                                       const int changed =
                                           to_gray(v) ^ to_gray(static_cast<std::uint16_t>(v + 1));
                                       return changed != 0 && (changed & (changed - 1)) == 0;
                                   }));
static_assert(proven<gray>);
