// expect: no matching function for call to 'max
// allow: long lines
#include <algorithm>
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(1, 9));
constexpr auto worst = std::max(x, 4);
