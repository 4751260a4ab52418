// expect: an index has at most 60,000 rows
#include <foregone/lookup.hpp>

constexpr int codes[60'001] = {};
const bool known = foregone::index_by<codes>.contains(7);
