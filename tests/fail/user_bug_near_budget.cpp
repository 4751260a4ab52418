// expect: array subscript value .7. is outside|cannot refer to element 7
// expect: weights.index.
// forbid: budget|no solution|limit
#include "toy.hpp"

struct broken : bit_strings<12> {
    static constexpr std::size_t max_nodes = 6200;
    static constexpr int weights[4] = {};
    static constexpr bool done(const state& s) {
        // Out of bounds only in the last quarter of the search, many slices in.
        const int index = s.digits[0] * s.digits[1] * 7;
        return weights[index] != 0;
    }
    static constexpr auto choices(const state& s) {
        return foregone::between(0, s.size < 12 ? 1 : -1);
    }
};
constexpr broken problem;
constexpr auto table = foregone::solutions<problem>;
