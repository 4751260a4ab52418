// expect: and so does a claim
#include <foregone/prove.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 65'535));
constexpr auto m = model(x, claim(x >= 0));
static_assert(proven<m>);
