// expect: needs `choices
#include "toy.hpp"

struct broken : bit_strings<3> {
    static void choices() = delete;
};
constexpr broken problem;
constexpr auto total = foregone::count<problem>;
