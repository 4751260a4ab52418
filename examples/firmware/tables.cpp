// The only file that pays for this table's search.
#include <foregone/queens.hpp>
#include <foregone/table.hpp>

#include "platform.h"

FOREGONE_EXPORT_IN(six_queens, TABLES_SECTION, foregone::solutions<foregone::queens<6>>);
