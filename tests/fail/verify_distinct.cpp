// expect: break this rule
// expect-clang14: name<
// expect: item 1 .v.1. = 5. and item 2 .*collide
#include <foregone/constraints.hpp>

using namespace foregone;

constexpr auto v = vars<"v", 3>(between(0, 99));
constexpr auto m = model(v, require("apart", distinct(v)));
static_assert(verify<m, 0, 5, 5>);
