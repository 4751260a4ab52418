// expect: the model has no rule of this name
// expect-clang14: no_such_comparison
// expect: smal
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(1, 9));
constexpr auto m = model(x, require("small", x < 3));
constexpr auto miss = nearest_miss<m, "smal">;
