// expect: this lambda uses a var or a formula, which has no value there. Use the lambda's parameters
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(1, 9));
constexpr auto y = var<"y">(between(1, 9));
constexpr auto m = model(x, y, require<"x">("large", [](auto own) { return own * y > 50; }));
constexpr auto row = first<m>;
