// expect: ran out of budget
// expect: find_first at run time
#include <foregone/queens.hpp>

constexpr auto board = foregone::first<foregone::queens<28>>;
