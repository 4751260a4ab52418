// Models with a lambda that is safe only because other rules have passed.
#pragma once

#include <cstdint>
#include <foregone/model.hpp>

namespace guards {

using namespace foregone;

/// `b` is not 0 because it exceeds `a`.
constexpr auto division(int top) {
    return model(var<"a">(between(0, top)), var<"b">(between(0, 6)),
                 require<"a", "b">("rising", [](auto a, auto b) { return a < b; }),
                 require<"b">("divides", [](auto b) { return 12 % b == 0; }));
}

inline constexpr int gains[4] = {5, 2, 7, 4};

/// `i` is an index because `base` is at least 6.
constexpr auto lookup(int top) {
    return model(var<"base">(between(6, top)), var<"i">(between(0, 9)), var<"gain">(between(0, 2)),
                 require<"base", "i">("room", [](auto base, auto i) { return base + i < 10; }),
                 require<"i", "gain">("gain", [](auto i, auto g) { return gains[i] % 3 == g; }));
}

/// The guard is declared last, and is due first.
constexpr auto declared_later(int top) {
    return model(var<"d">(between(0, top)), var<"e">(between(0, 1)), var<"n">(between(1, 2)),
                 require<"d", "n">("exact", [](auto d, auto n) { return 6 * n % d == 0; }),
                 require<"d", "e">("above", [](auto d, auto e) { return d > e; }));
}

/// The objective divides by a value that only a later variable's rule keeps from 0.
constexpr auto objective(int top) {
    return model(var<"d">(between(0, 3)), var<"n">(between(1, top)),
                 require("enough", [](auto d, auto n) { return d * n >= 8; }),
                 maximize<"d">([](auto d) { return 12 / d; }));
}

/// Two elements differ because a third lies between them.
constexpr auto pairs(int top) {
    return model(vars<"v", 3>(between(0, top)),
                 require_pairs<"v">("rise", [](auto i, auto a, auto j, auto b) {
                     return j == i + 1 ? a < b : 12 % (b - a) == 0;
                 }));
}

/// The first rule fails for every value, so the second is never asked.
constexpr auto unreached(std::int64_t clock) {
    return model(var<"a">(between(1, 3)), var<"b">(between(1, 3)), var<"c">(between(1, 3)),
                 require<"a", "b">("clock", [=](auto a, auto b) { return a + b <= clock; }),
                 require<"c">("ratio", [=](auto c) { return c / clock == 0; }));
}

}  // namespace guards
