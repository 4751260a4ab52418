// expect: Write if_else.condition, a, b.
#include <foregone/constraints.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 3));
constexpr auto v = vars<"v", 3>(between(0, 9));
constexpr auto m = model(x, v, require("rule", (x > 1 ? v[0] : v[1]) > 5));
constexpr auto row = first<m>;
