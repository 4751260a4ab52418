// expect: this variable is not a number
// expect-clang14: variable_in_formula.*'m', 'o', 'd', 'e'
// expect: variable_in_formula.*"mode"
#include <foregone/formula.hpp>

using namespace foregone;

enum class speed { low, high };
constexpr auto mode = var<"mode">(one_of(speed::low, speed::high));
constexpr auto m = model(mode, require("fast", mode > 0));
constexpr auto row = first<m>;
