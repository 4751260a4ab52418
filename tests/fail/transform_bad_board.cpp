// expect: one queen in each column
#include <foregone/queens.hpp>

constexpr auto image = foregone::canonical(foregone::board<2>{{0, 0}});
