// expect: void undo.state&, choice. const
#include "toy.hpp"

struct broken : bit_strings<3> {
    static constexpr void undo(state /*copy*/, int /*bit*/) {}
};
constexpr broken problem;
constexpr auto total = foregone::count<problem>;
