// expect: variable or element that the model lacks
// expect-clang14: in_rule.*'s', 'u', 'm'
// expect: in_rule.*"sum"
// expect-clang14: variables.*'a', 'r', 'r'
// expect: variables.*"arr"
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(-9, 9));
constexpr auto arr = var<"arr">(between(1, 9));
constexpr auto m = model(x, require("sum", x + arr == 3));
constexpr auto row = first<m>;
