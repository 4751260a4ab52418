// expect: as it does with one . in each row
#include <foregone/queens.hpp>

using namespace foregone;

constexpr auto m = queens_puzzle<4>("*.../..*./.*../...*");
constexpr auto total = count<m>;
