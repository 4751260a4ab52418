// expect: `if`, `.:`, std::min and std::max cannot test it
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(-9, 9));
constexpr auto m = model(x, minimize(x > 0 ? x + 1 : 1 - x));
constexpr auto row = best<m>;
