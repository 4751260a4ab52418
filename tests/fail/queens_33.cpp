// expect: at most 32 rows
// allow: a second error on Clang
#include <foregone/queens.hpp>

constexpr auto row = foregone::first<foregone::queens<33>>;
