// expect: unsigned parameter.*Take it as auto, and cast inside
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 9));
constexpr auto m = model(x, minimize(x.map([](unsigned a) { return a - 5; })));
constexpr auto total = count<m>;
