// allow: long lines
// expect: test does not always hold|1. proceed: now = run
// expect-clang14: event::proceed, event::power_cut
// expect: 12. power_cut: now = boot
// expect-clang14: 'b', 'r', 'i', 'c', 'k'
// expect: last state: now = bricked,
// expect: test does not always hold
#include "../../examples/update.hpp"

static_assert(foregone::always<in_haste, alive>);
