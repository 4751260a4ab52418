// expect: an index, a shift, a time, a size, .* that may not be whole
#include <foregone/constraints.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 3));
constexpr auto v = vars<"v", 3>(between(0, 9));
constexpr int table[] = {5, 6, 7, 8};
constexpr auto m = model(x, v, require("rule", at(table, x / 2) > 5));
constexpr auto row = first<m>;
