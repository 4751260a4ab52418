// expect: declare it as `void undo
#include "toy.hpp"

struct broken : bit_strings<3> {
    static constexpr void undo(state& s) { --s.size; }
};
constexpr broken problem;
constexpr auto total = foregone::count<problem>;
