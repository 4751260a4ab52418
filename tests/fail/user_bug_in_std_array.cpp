// expect: array subscript|one-past-the-end|cannot refer to element|__glibcxx_assert
// forbid: budget|no solution|limit
#include "toy.hpp"

struct broken : bit_strings<3> {
    static constexpr void choose(state& s, int digit) { s.digits[++s.size] = digit; }
};
constexpr broken problem;
constexpr auto total = foregone::count<problem>;
