// expect: needs `solution
#include "toy.hpp"

struct broken : bit_strings<3> {
    static void solution() = delete;
};
constexpr broken problem;
constexpr auto total = foregone::count<problem>;
