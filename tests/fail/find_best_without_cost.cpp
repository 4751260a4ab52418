// expect: find_best needs an objective
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(-9, 9));
constexpr auto row = find_best(model(x));
