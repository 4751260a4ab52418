// expect: that the model lacks
#include <foregone/prove.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 65'535));
constexpr auto y = var<"y">(between(0, 9));
constexpr auto m = model(x, claim("above", x + 9 >= y));
static_assert(proven<m>);
