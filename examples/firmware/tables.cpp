// The only file that pays for this table's search.
#include <foregone/queens.hpp>
#include <foregone/table.hpp>

FOREGONE_EXPORT_IN(six_queens, ".tables", foregone::solutions<foregone::queens<6>>);
