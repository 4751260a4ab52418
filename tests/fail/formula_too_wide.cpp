// expect: needs over 512 bits
// expect-clang14: in_rule.*'p', 'o', 'w', 'e', 'r'
// expect: in_rule.*"power"
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto n = var<"n">(between(INT64_MAX - 1, INT64_MAX));
constexpr auto cube = n * n * n;
constexpr auto m = model(n, require("power", cube* cube* cube != 0));
constexpr auto row = first<m>;
