// expect: ran out of budget
// expect: max_nodes<13>
// forbid: no solution
#include "toy.hpp"

struct broken : bit_strings<3> {
    static constexpr std::size_t max_nodes = 13;  // It needs 14.
};
constexpr broken problem;
constexpr auto total = foregone::count<problem>;
