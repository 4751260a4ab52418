// expect: Write sum.terms<N>
#include <foregone/constraints.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 3));
constexpr auto v = vars<"v", 3>(between(0, 9));
constexpr auto m = [] {
    auto total = v[0] + x;
    for (int i = 1; i != 3; ++i) total = total + v[i];
    return model(x, v, minimize(total));
}();
constexpr auto row = first<m>;
