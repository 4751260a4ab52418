// expect: needs `static constexpr std::size_t max_depth`
#include "toy.hpp"

struct broken : bit_strings<3> {
    static void max_depth();
};
constexpr broken problem;
constexpr auto total = foregone::count<problem>;
