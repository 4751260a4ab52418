// expect: has no solution
// expect: Test solvable<P>
#include <foregone/queens.hpp>

constexpr auto row = foregone::first<foregone::queens<3>>;
