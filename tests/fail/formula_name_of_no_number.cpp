// expect: something other than a number
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(-9, 9));
constexpr auto m = model(var<"x">(one_of(false, true)), require("some", x > 0));
constexpr auto row = first<m>;
