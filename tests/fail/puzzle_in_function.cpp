// expect: board text is wrong
#include <foregone/queens.hpp>

constexpr auto total = foregone::count_solutions(foregone::queens_puzzle<2>("..."));
