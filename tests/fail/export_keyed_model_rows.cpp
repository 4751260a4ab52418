// expect: layout of a model.s rows.*FOREGONE_EXPORT_AS
#include <foregone/formula.hpp>
#include <foregone/table.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 9));
constexpr auto near(int aim) { return model(x, minimize(abs(x - aim))); }
FOREGONE_EXPORT_IN(rows, ".tables", best_by<near, 3, 4>);
