// expect: one element of this vars
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto v = vars<"v", 3>(between(1, 9));
constexpr auto m = model(v, require("small", v < 3));
constexpr auto row = first<m>;
