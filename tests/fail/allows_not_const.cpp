// expect: declare it as `bool allows
#include "toy.hpp"

struct broken : bit_strings<3> {
    constexpr bool allows(const state& /*s*/, int digit) { return digit == 0; }
};
constexpr broken problem;
constexpr auto total = foregone::count<problem>;
