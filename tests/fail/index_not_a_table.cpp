// expect: an index is of a table
#include <foregone/lookup.hpp>
#include <foregone/queens.hpp>

const bool known = foregone::index_by<foregone::queens<4>>.contains(7);
