// expect: only a vars has elements
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(-9, 9));
constexpr auto m = model(x, require("small", x[0] < 3));
constexpr auto row = first<m>;
