// expect: counts queens up to N = 15
// forbid: another number
#include <foregone/queens.hpp>

static_assert(foregone::expect_count<foregone::queens<17>, 1>);
