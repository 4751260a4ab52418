// expect: For table.x., write at.table, x.
// allow: long lines
#include <foregone/constraints.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 3));
constexpr auto v = vars<"v", 3>(between(0, 9));
constexpr std::array table{5, 6, 7, 8};
constexpr auto m = model(x, v, require("rule", table[x] > 5));
constexpr auto row = first<m>;
