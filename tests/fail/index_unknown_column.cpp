// expect: no variable
// expect-clang14: 107, 104, 122
// expect: "khz"
#include <foregone/lookup.hpp>
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto clocks = model(var<"mhz">(between(1, 9)));
const bool known = index_by<solutions<clocks>, "khz">.contains(7);
