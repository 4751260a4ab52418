// expect: a formula knows its variables
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(-9, 9));
constexpr auto m = model(x, require<"x">("some", x > 2));
constexpr auto row = first<m>;
