// expect: takes % of a value that may not be whole
// expect-clang14: in_rule.*'e', 'v', 'e', 'n'
// expect: in_rule.*"even"
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(-9, 9));
constexpr auto m = model(x, require("even", x / 3 % 2 == 0));
constexpr auto row = first<m>;
