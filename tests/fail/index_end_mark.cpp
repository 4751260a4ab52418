// expect: a table needs no end mark
#include <foregone/lookup.hpp>

constexpr const char* names[] = {"start", "stop", nullptr};
const bool known = foregone::index_by<names>.contains("");
