// expect: this claim is broken
// expect-clang14: name<
// expect: 46341 . 46341 overflows .*int32_t
#include <foregone/prove.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 65'535));
constexpr auto term = integer_cast<std::int32_t>(x);
constexpr auto m = model(x, claim("positive", term* term >= 0));
static_assert(proven<m>);
