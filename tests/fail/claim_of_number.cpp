// expect: a claim is a condition
#include <foregone/prove.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 65'535));
constexpr auto m = model(x, claim("odd", x & 1));
static_assert(proven<m>);
