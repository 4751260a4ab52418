// allow: long lines
// flags: -DFOREGONE_DETAIL_PORTABLE
// expect: event::proceed, event::power_cut
// expect: test does not always hold
#include "../../examples/update.hpp"

static_assert(foregone::always<in_haste, alive>);
