// expect: keep an index below
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto v = vars<"v", 3>(between(1, 9));
constexpr auto m = model(v, minimize(v[3]));
constexpr auto row = best<m>;
