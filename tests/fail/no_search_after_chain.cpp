// expect: compared again
// forbid: budget
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(1, 1'000'000));
constexpr auto y = var<"y">(between(1, 1'000'000));
constexpr auto m = model(x, y, require("chain", abs((1 < x < 5) + 1) > 0),
                         require("never", [](auto a, auto b) { return (a ^ b) < 0; }));
constexpr auto total = count<m>;
