// expect: array subscript value .7. is outside|cannot refer to element 7
// expect: weights.index.
// forbid: budget|no solution|limit
#include "toy.hpp"

struct broken : reads_too_far {
    static constexpr std::size_t max_nodes = 6200;
};
constexpr broken problem;
constexpr auto table = foregone::solutions<problem>;
