// expect: board text is wrong
// expect: wrong_size.*at_row<1>.*at_column<4>
#include <foregone/queens.hpp>

constexpr auto puzzle = foregone::queens_puzzle<4>(".../.../...");
constexpr auto total = foregone::count<puzzle>;
