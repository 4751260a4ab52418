// expect: compared again, as in a < x < b
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(-9, 9));
constexpr auto m = model(x, require("inside", 1 < x < 5));
constexpr auto row = first<m>;
