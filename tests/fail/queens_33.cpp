// expect: at most 32 rows
#include <foregone/queens.hpp>

constexpr auto row = foregone::first<foregone::queens<33>>;
