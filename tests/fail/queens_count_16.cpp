// flags: -DFOREGONE_DETAIL_PORTABLE
// expect: counts queens up to N = 15
#include <foregone/queens.hpp>

constexpr auto boards = foregone::count<foregone::queens<16>>;
