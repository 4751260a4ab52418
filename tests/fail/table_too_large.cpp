// expect: too many solutions for one table
// expect: found<4>.*at_most<2>
#include "toy.hpp"

struct huge_rows : bit_strings<2> {
    struct row {
        char bytes[1000][1000][4];
    };
    static constexpr row solution(const state& /*s*/) { return {}; }
};
constexpr huge_rows problem;
constexpr const auto& table = foregone::solutions<problem>;
