// expect: must be public
#include "toy.hpp"

class broken : public bit_strings<3> {
protected:
    constexpr bool allows(const state& /*s*/, int bit) const { return bit == 0; }
};
constexpr broken problem;
constexpr auto total = foregone::count<problem>;
