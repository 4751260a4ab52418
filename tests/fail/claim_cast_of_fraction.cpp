// expect: integer_cast of a value that may not be whole
#include <foregone/prove.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 65'535));
constexpr auto m = model(x, claim("half", integer_cast<int>(x * 0.5) <= x));
static_assert(proven<m>);
