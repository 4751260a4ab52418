// expect: this claim is broken
// expect-clang14: name<
// expect: it returns false, .*for x = 300
#include <foregone/prove.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 65'535));
constexpr auto m = model(x, claim("small", [](std::uint32_t v) { return v < 300; }));
static_assert(proven<m>);
