// expect: keep no more rows than this
// expect: at_most<128>
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(1, 9));
constexpr auto m = model(x, vars<"v", 1022>(between(0, 0)), var<"y">(between(1, 99)), minimize(x));
constexpr auto rows = best_rows<m, 200>;
