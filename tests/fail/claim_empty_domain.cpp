// expect: domain is empty
// expect: no_input_to_prove_for
#include <foregone/prove.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(9, 0));
constexpr auto m = model(x, claim("any", x > 0));
static_assert(proven<m>);
