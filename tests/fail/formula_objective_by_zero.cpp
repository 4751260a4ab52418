// expect: divides by zero in a row that the rules allow
// expect: in_objective<2>
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(-9, -4));
constexpr auto m = model(x, maximize(x), minimize(1 / (x + 4)));
constexpr auto row = best<m>;
