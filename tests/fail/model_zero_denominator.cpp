// expect: denominator is zero
// forbid: budget|no solution
// allow: long lines
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m =
    model(var<"reload">(between(1, 9)), minimize([](auto r) { return fraction(1, r - 5); }));
constexpr auto row = best<m>;
