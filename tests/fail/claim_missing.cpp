// expect: no claim to prove
#include <foregone/prove.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 65'535));
constexpr auto m = model(x, require("any", x >= 0));
static_assert(counterexample<m>->get<"x">() == 0);
