// expect: these rules clash
// expect: no_input_to_prove_for
#include <foregone/prove.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 65'535));
constexpr auto m = model(x, require("low", x < 3), require("high", x > 5), claim("any", x > 0));
static_assert(proven<m>);
