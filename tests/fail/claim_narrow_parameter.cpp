// expect: parameter cannot hold every value
#include <foregone/prove.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 65'535));
constexpr auto m = model(x, claim("byte", [](std::uint8_t v) { return v != 7; }));
static_assert(proven<m>);
