// expect: as in a == b == c
#include <foregone/constraints.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 3));
constexpr auto v = vars<"v", 3>(between(0, 9));
constexpr auto m = model(x, v, require("rule", v[0] == v[1] == v[2]));
constexpr auto row = first<m>;
