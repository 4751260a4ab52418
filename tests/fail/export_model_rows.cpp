// expect: layout of a model.s rows.*FOREGONE_EXPORT_AS
#include <foregone/model.hpp>
#include <foregone/table.hpp>

using namespace foregone;

constexpr auto m = model(var<"x">(between(0, 9)));
FOREGONE_EXPORT(rows, solutions<m>);
