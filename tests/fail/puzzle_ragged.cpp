// expect: board text is wrong
// expect: row_too_short.*at_row<3>.*at_column<4>
#include <foregone/queens.hpp>

constexpr auto puzzle = foregone::queens_puzzle<4>("..../..../.../....");
constexpr auto total = foregone::count<puzzle>;
