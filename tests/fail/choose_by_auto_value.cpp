// expect: void choose.state&, choice. const
#include "toy.hpp"

struct broken : bit_strings<3> {
    static constexpr void choose(auto /*copy*/, long /*bit*/) {}
};
constexpr broken problem;
constexpr auto total = foregone::count<problem>;
