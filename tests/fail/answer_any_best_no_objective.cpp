// expect: any_best, best_rows, pareto_rows and best_found rank rows by a model.s objectives
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto m = model(var<"x">(between(1, 9)));
constexpr auto row = any_best<m>;
