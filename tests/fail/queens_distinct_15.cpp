// expect: distinct or toroidal ones up to 14
#include <foregone/queens.hpp>

constexpr auto classes = foregone::count<foregone::distinct_queens<15>>;
