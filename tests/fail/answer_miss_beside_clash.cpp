// expect: these rules clash
// expect-clang14: these rules clash
// expect: low.*high
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(1, 9));
constexpr auto m = model(x, require("low", x < 3), require("high", x > 5), require("aim", x == 4));
constexpr auto miss = nearest_miss<m, "aim">;
