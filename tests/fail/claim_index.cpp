// expect: this claim is broken
// expect-clang14: name<
// expect: index 3 is outside a list of 3
#include <foregone/prove.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 65'535));
constexpr int gains[] = {1, 2, 3};
constexpr auto m = model(x, claim("small", !(at(gains, x) > 9)));
static_assert(proven<m>);
