// expect: deeper than the problem's max_depth
#include "toy.hpp"

struct broken : bit_strings<3> {
    static constexpr std::size_t max_depth = 2;
};
constexpr auto total = foregone::count_solutions(broken{});
