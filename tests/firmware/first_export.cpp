#include <foregone/queens.hpp>
#include <foregone/table.hpp>

FOREGONE_EXPORT_IN(five, ".tables", foregone::solutions<foregone::queens<5>>);
FOREGONE_EXPORT_IN(three, ".tables", foregone::solutions<foregone::queens<3>>);
