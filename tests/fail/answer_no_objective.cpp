// expect: rank rows by a model.s objectives. Add minimize or maximize
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(1, 9));
constexpr auto m = model(x);
constexpr auto rows = best_rows<m, 3>;
