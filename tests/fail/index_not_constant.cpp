// expect: Declare it constexpr
#include <foregone/lookup.hpp>

int codes[] = {3, 7};
const bool known = foregone::index_by<codes>.contains(7);
