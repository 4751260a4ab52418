// expect: a rule is a condition, not a number
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(-9, 9));
constexpr auto m = model(x, require("odd", x % 2));
constexpr auto row = first<m>;
