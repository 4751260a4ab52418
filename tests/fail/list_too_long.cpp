// expect: at most 21,000 terms
// expect: too_many_terms<30000>
#include <foregone/constraints.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 3));
constexpr auto v = vars<"v", 3>(between(0, 9));
constexpr auto m = model(x, v, require("rule", terms<10000>([](auto i) { return x > i; })));
constexpr auto row = first<m>;
