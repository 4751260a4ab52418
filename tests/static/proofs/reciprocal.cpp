// A division by a multiplication and a shift, for all 2^32 inputs.
#include <cstdint>
#include <foregone/prove.hpp>

using namespace foregone;

constexpr auto divides(std::uint32_t divisor, std::uint64_t factor, int shift) {
    const auto x = var<"x", std::uint32_t>(between(0, 0xFFFF'FFFF));
    const auto word = integer_cast<std::uint32_t>(x);
    return model(x, claim("same", (word * factor >> shift) == word / divisor));
}

inline constexpr auto right = divides(10, 0xCCCC'CCCD, 35);
inline constexpr auto too_short = divides(10, 0x1999'999A, 32);
static_assert(proven<right>);
static_assert(counterexample<too_short>->get<"x">() == 1'073'741'829);
