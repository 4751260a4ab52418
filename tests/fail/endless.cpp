// expect: ran out of budget
// expect: max_nodes<1200000>
// forbid: no solution
#include <cstddef>
#include <foregone/solve.hpp>

struct endless {
    using state = int;
    static constexpr std::size_t max_depth = 60;

    static constexpr state start() { return 0; }
    static constexpr auto choices(state depth) { return foregone::bits(depth == 60 ? 0 : 0xFF); }
    static constexpr void choose(state& depth, int /*digit*/) { ++depth; }
    static constexpr bool done(state /*depth*/) { return false; }
    static constexpr int solution(state depth) { return depth; }
};
constexpr endless problem;
constexpr auto row = foregone::first<problem>;
