#include <foregone/queens.hpp>
#include <foregone/table.hpp>

#include "../support/problems.hpp"
#include "platform.h"

constexpr multiples<10, 2> thirties{30};

FOREGONE_EXPORT_IN(words, TABLES_SECTION, foregone::solutions<thirties>);
FOREGONE_EXPORT_IN(four, TABLES_SECTION, foregone::packed<foregone::queens<4>>);
