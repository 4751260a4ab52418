// expect: bit operations need constraints.hpp
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(1, 9));
constexpr auto m = model(x, require("odd", ((~x >> 1 & 3) | (x ^ 2)) != 0));
constexpr auto row = first<m>;
