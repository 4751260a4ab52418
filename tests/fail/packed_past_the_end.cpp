// expect: past the packed table's size
#include <foregone/queens.hpp>
#include <foregone/table.hpp>

constexpr auto row = foregone::packed<foregone::queens<4>>[2];
