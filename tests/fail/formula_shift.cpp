// expect: no shifts, powers or bit operations
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(1, 9));
constexpr auto m = model(x, minimize(abs(8000 / (1 << x) - 440)));
constexpr auto row = best<m>;
