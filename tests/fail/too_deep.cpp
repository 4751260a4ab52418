// expect: deeper than the problem's max_depth
// expect: max_depth<2>
#include "toy.hpp"

struct broken : bit_strings<3> {
    static constexpr std::size_t max_depth = 2;
};
constexpr broken problem;
constexpr auto total = foregone::count<problem>;
