// expect: board text is wrong
// expect: larger_than_32.*at_row<1>.*at_column<33>
#include <foregone/queens.hpp>

constexpr auto puzzle = foregone::queens_puzzle<4>(".................................");
constexpr auto total = foregone::count<puzzle>;
