// expect: ran out of budget while looking for a row
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(1, 9));
constexpr auto m = model(x, var<"y">(between(1, 1000000)),
                         require<"x", "y">("never", [](auto a, auto b) { return a + b < 0; }),
                         minimize(x), max_nodes(3000));
constexpr auto found = best_found<m>;
