// expect: this takes a list
#include <foregone/constraints.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 3));
constexpr auto v = vars<"v", 3>(between(0, 9));
constexpr auto m = model(x, v, require("rule", distinct(x)));
constexpr auto row = first<m>;
