// expect: over 2.63 apart
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto m = model(var<"x">(between(INT64_MIN, INT64_MAX, INT64_MAX)));
constexpr auto row = first<m>;
