// expect: Write abs.x. without std::
#include <cmath>
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(1, 9));
constexpr auto miss = std::abs(100 / x - 14);
