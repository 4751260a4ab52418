#include <foregone/queens.hpp>
#include <foregone/table.hpp>

#include "checked.h"
#include "platform.h"

FOREGONE_EXPORT_AS(four_queens, (columns), foregone::solutions<foregone::queens<4>>);
FOREGONE_EXPORT_AS_IN(six_queens, TABLES_SECTION, (), foregone::solutions<foregone::queens<6>>);
