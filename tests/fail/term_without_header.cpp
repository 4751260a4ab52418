// expect: To convert a formula, include prove.hpp
#include <foregone/formula.hpp>
#include <foregone/integer_cast.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 65'535));
constexpr auto term = integer_cast<int>(x);
