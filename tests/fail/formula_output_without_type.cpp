// expect: an output needs an integer, enum or floating-point type
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(-9, 9));
constexpr auto m = model(x, output<"twice">(2 * x));
constexpr auto row = first<m>;
