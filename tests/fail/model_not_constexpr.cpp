// expect: problem must be constexpr
#include <foregone/formula.hpp>

using namespace foregone;

auto m = model(var<"a">(between(1, 3)));
constexpr auto total = count<m>;
