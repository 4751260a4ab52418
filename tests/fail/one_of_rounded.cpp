// expect: one_of would round this integer
#include <foregone/solve.hpp>

using namespace foregone;

constexpr auto rates = one_of(0.5F, 16'777'217);
