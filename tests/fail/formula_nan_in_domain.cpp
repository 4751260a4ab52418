// expect: a NaN or an infinity
// expect: in_objective<1>
#include <foregone/formula.hpp>
#include <limits>

using namespace foregone;

constexpr auto gain = var<"gain">(one_of(1.5F, std::numeric_limits<float>::quiet_NaN()));
constexpr auto m = model(gain, minimize(gain));
constexpr auto row = best<m>;
