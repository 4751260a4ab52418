// expect: write x.map.f.
#include <cmath>
#include <foregone/constraints.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 3));
constexpr auto v = vars<"v", 3>(between(0, 9));
constexpr auto m = model(x, v, require("rule", pow(x + 1, 2) > 1));
constexpr auto row = first<m>;
