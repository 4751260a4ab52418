// expect: more solutions than a size_t holds
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto m = model(vars<"v", 70>(between(0, 1)));
constexpr auto total = count<m>;
