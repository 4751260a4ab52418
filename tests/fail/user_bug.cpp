// expect: array subscript value .7. is outside|cannot refer to element 7
// expect: weights.index.
// forbid: budget|no solution|limit
#include "toy.hpp"

constexpr reads_too_far problem;
constexpr auto total = foregone::count<problem>;
