// A 16-bit reading in fixed point is within one unit of the true value. The mean of two words
// overflows.
#include <cstdint>
#include <foregone/prove.hpp>

using namespace foregone;

inline constexpr auto scaling = [] {
    const auto raw = var<"raw">(between(0, 65535));
    const auto scaled = (integer_cast<std::uint32_t>(raw) * 3300 + 32768) >> 16;
    return model(raw, claim("near", abs(scaled - raw * 3300 / 65535) <= 1),
                 claim("in_range", scaled <= 3300));
}();
static_assert(proven<scaling>);

inline constexpr auto mean = [] {
    const auto a = var<"a", std::uint32_t>(between(0, 0xFFFF'FFFF));
    const auto b = var<"b", std::uint32_t>(between(0, 0xFFFF'FFFF));
    const auto sum = integer_cast<std::uint32_t>(a) + integer_cast<std::uint32_t>(b);
    return model(a, b, claim("between", sum / 2 == floor((a + b) / 2)));
}();
static_assert(counterexample<mean>->get<"a">() == 1 &&
              counterexample<mean>->get<"b">() == 0xFFFF'FFFF);
