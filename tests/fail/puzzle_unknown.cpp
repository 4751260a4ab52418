// expect: board text is wrong
// expect: unknown_character.*at_row<2>.*at_column<2>
#include <foregone/queens.hpp>

constexpr auto puzzle = foregone::queens_puzzle<4>("..../.o../..../....");
constexpr auto total = foregone::count<puzzle>;
