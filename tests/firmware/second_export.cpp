#include <foregone/queens.hpp>
#include <foregone/table.hpp>

#include "../support/problems.hpp"

constexpr multiples<10, 2> thirties{30};

FOREGONE_EXPORT_IN(words, ".tables", foregone::solutions<thirties>);
FOREGONE_EXPORT_IN(four, ".tables", foregone::packed<foregone::queens<4>>);
