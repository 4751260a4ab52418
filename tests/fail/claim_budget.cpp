// expect: before it could prove this claim
#include <foregone/prove.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 65'535));
constexpr auto m = model(x, claim("square", x* x % 7 != 3), max_nodes(2000));
static_assert(proven<m>);
