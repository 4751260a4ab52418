// expect: another number of solutions
// expect: expected<91>.*found<92>
#include <foregone/queens.hpp>

static_assert(foregone::expect_count<foregone::queens<8>, 91>);
