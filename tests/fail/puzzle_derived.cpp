// expect: board text is wrong
// expect: at_row<3>.*at_column<2>
#include <foregone/queens.hpp>

struct ranked : decltype(foregone::queens_puzzle<3>("")) {
    static constexpr int cost(const foregone::board<3>& b) { return b[0]; }
};
constexpr ranked problem{foregone::queens_puzzle<3>(".../.../.?.")};
constexpr auto row = foregone::best<problem>;
