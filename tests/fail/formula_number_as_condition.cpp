// expect: and ! take conditions
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(-9, 9));
constexpr auto m = model(x, require("both", x&& x > 3));
constexpr auto row = first<m>;
