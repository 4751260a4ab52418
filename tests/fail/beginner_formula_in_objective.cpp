// expect: this lambda uses a var or a formula
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(1, 9));
constexpr auto m = model(x, minimize([](auto /*own*/) { return 100 / x; }));
constexpr auto row = best<m>;
