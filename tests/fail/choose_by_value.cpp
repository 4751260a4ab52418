// expect: needs `void choose
#include "toy.hpp"

struct broken : bit_strings<3> {
    constexpr void choose(state s, int digit) const { s.digits[s.size++] = digit; }
};
constexpr broken problem;
constexpr auto total = foregone::count<problem>;
