// expect: a NaN or an infinity
// expect-clang14: in_rule.*'t', 'o', 'p'
// expect: in_rule.*"top"
#include <foregone/formula.hpp>
#include <limits>

using namespace foregone;

constexpr auto x = var<"x">(between(-9, 9));
constexpr auto m = model(x, require("top", x < std::numeric_limits<double>::infinity()));
constexpr auto row = first<m>;
