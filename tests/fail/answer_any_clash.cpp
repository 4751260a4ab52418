// expect: these rules clash
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(1, 9));
constexpr auto m = model(x, require("high", x > 15));
constexpr auto row = any_solution<m>;
