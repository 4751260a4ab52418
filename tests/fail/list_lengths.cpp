// expect: these lists have different lengths
// expect: list_lengths<3, 4>
#include <foregone/constraints.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 3));
constexpr auto v = vars<"v", 3>(between(0, 9));
constexpr int table[] = {5, 6, 7, 8};
constexpr auto m = model(x, v, require("rule", sum(v* table) < x));
constexpr auto row = first<m>;
