// expect: needs `void choose
#include "toy.hpp"

struct broken : bit_strings<3> {
    static void choose() = delete;
};
constexpr broken problem;
constexpr auto total = foregone::count<problem>;
