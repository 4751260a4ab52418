// expect: an objective is a number
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(-9, 9));
constexpr auto m = model(x, maximize(x > 2));
constexpr auto row = best<m>;
