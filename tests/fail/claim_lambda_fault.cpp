// expect-clang14: '4', '0', '9', '6'
// expect: a lambda faults, .*x = 4096
// expect: overflow|outside the range
// allow: long lines
#include <foregone/prove.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 65'535));
constexpr auto m = model(x, claim("positive", [](int v) { return v * 524'288 >= 0; }));
static_assert(proven<m>);
