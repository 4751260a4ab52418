// expect: needs C...?20.*build_unflags
// flags: -std=gnu++17
#include <foregone/formula.hpp>
#include <foregone/queens.hpp>

using namespace foregone;

constexpr auto total = count<queens<4>>;
