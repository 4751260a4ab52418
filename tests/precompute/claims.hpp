// Claims for foregone_precompute.
#pragma once

#include <cstdint>
#include <foregone/prove.hpp>

namespace claims {

using namespace foregone;

constexpr std::uint32_t swapped(std::uint32_t w) {
    return w << 24 | (w & 0xFF00U) << 8 | (w >> 8 & 0xFF00U) | w >> 24;
}

inline constexpr auto word = var<"word", std::uint32_t>(between(0, 0x0FFF'FFFF));
inline constexpr auto spare = var<"spare">(between(1, 1000));

inline constexpr auto sound = model(
    spare, word, claim<"word">("twice", [](std::uint32_t w) { return swapped(swapped(w)) == w; }),
    claim("tenth", (integer_cast<std::uint32_t>(word) * std::uint64_t{0xCCCC'CCCD} >> 35) ==
                       floor(word / 10)));

inline constexpr auto broken = model(
    word, claim<"word">("<rare>", [](std::uint32_t w) { return w % 100'000'007 != 100'000'000; }),
    claim("exact", integer_cast<std::uint32_t>(word) * 20U == word * 20),
    claim("small", word < 1 << 28));

// Only the rule on a later variable keeps the lambda from dividing by zero.
inline constexpr auto divisor = var<"divisor">(between(0, 999));
inline constexpr auto guarded =
    model(divisor, spare, require("above", divisor >= spare),
          claim<"divisor">("fits", [](int d) { return 1000 / d <= 1000; }));

inline constexpr auto faulty =
    model(spare, word, claim<"word">("doubled", [](std::int32_t w) { return w * 16 >= w; }));

// GCC narrows this product before it adds the trap, so only the check can see it overflow.
constexpr bool keeps_parity(int x, int y, int z) {
    return static_cast<std::uint16_t>(x * y * z) % 2 == (x & y & z & 1);
}

inline constexpr auto sides = vars<"side", 3>(between(1100, 1300));
inline constexpr auto parity = claim<"side[0]", "side[1]", "side[2]">(
    "parity", [](int x, int y, int z) { return keeps_parity(x, y, z); });
inline constexpr auto overflows_once = model(
    var<"x">(between(1100, 1291)), var<"y">(between(1100, 1290)), var<"z">(between(1100, 1290)),
    claim("parity", [](int x, int y, int z) { return keeps_parity(x, y, z); }));
inline constexpr auto kept_in_range =
    model(sides, require("fits", sides[0] * sides[1] * sides[2] <= INT32_MAX), parity);

inline constexpr auto hollow =
    model(spare, require("low", spare < 3), require("high", spare > 5), claim("any", spare > 0));
inline constexpr auto bare = model(spare);

}  // namespace claims
