#include <foregone/queens.hpp>
#include <foregone/table.hpp>

#include "platform.h"

FOREGONE_EXPORT_IN(five, TABLES_SECTION, foregone::solutions<foregone::queens<5>>);
FOREGONE_EXPORT_IN(three, TABLES_SECTION, foregone::solutions<foregone::queens<3>>);
