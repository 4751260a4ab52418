// expect: cannot be compared again
// flags: -Wno-parentheses
#include <foregone/prove.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 65'535));
constexpr auto word = integer_cast<std::uint32_t>(x);
constexpr auto m = model(x, claim("byte", 0 <= word <= 255));
static_assert(proven<m>);
