// expect: break this rule
// expect: "audible"
#include "../../examples/timer.hpp"

constexpr auto a4 = timer(168'000'000, 440);
static_assert(foregone::verify<a4, 1, 1000>);
