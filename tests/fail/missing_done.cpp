// expect: needs `bool done
#include "toy.hpp"

struct broken : bit_strings<3> {
    static void done() = delete;
};
constexpr broken problem;
constexpr auto total = foregone::count<problem>;
