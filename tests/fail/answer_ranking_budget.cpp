// expect: ran out of budget while ranking rows
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(1, 9));
constexpr auto y = var<"y">(between(1, 100000));
constexpr auto m = model(x, y, minimize(y), maximize(y), max_nodes(3000));
constexpr auto rows = pareto_rows<m>;
