// expect: nearest_miss needs a rule that is a comparison
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(1, 9));
constexpr auto m = model(x, require("far", x < 0 || x > 12));
constexpr auto miss = nearest_miss<m, "far">;
