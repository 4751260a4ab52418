// expect: non-.?constexpr.? function
// forbid: budget|no solution|limit
// allow: a second error
#include "toy.hpp"

struct broken : bit_strings<3> {
    static bool done(const state& s) { return s.size == 3; }
};
constexpr broken problem;
constexpr auto total = foregone::count<problem>;
