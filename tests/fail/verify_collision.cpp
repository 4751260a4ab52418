// expect: break this rule
// expect-clang14: name<
// expect: item 0 .v.0. = 0, .*length 10. and item 2 .*collide
#include <foregone/constraints.hpp>

using namespace foregone;

constexpr auto v = vars<"v", 3>(between(0, 99));
constexpr auto m = model(v, require("apart", no_overlap(v, 10)));
static_assert(verify<m, 0, 20, 9>);
