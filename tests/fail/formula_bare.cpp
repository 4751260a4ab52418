// expect: A bare formula needs that
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(1, 9));
constexpr auto m = model(x, x > 2, require(x < 5));
constexpr auto row = first<m>;
