// expect: an empty list has no least
#include <foregone/constraints.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 3));
constexpr auto v = vars<"v", 3>(between(0, 9));
constexpr auto m = model(x, v, require("rule", min(terms<0>([](auto i) { return v[i]; })) > 0));
constexpr auto row = first<m>;
