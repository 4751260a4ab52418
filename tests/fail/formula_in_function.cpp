// expect: a domain or formula is wrong
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(-9, 9));
constexpr auto total = count_solutions(model(x, require("even", x * 0.5 % 2 == 0)));
