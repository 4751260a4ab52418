// expect: name is declared twice
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(-9, 9));
constexpr auto m = model(x, output<"x", int>(2 * x));
constexpr auto row = first<m>;
