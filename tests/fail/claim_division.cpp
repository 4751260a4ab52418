// expect: this claim is broken
// expect-clang14: name<
// expect: 60 / 0 divides by zero
#include <foregone/prove.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 65'535));
constexpr auto m = model(x, claim("small", 60 / x <= 60));
static_assert(proven<m>);
