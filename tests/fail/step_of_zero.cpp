// expect: step of between must be 1 or more
// allow: a second error on Clang
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto m = model(var<"x">(between(0, 9, 0)));
constexpr auto row = first<m>;
