// expect: needs `state start
#include "toy.hpp"

struct broken : bit_strings<3> {
    static void start() = delete;
};
constexpr broken problem;
constexpr auto total = foregone::count<problem>;
