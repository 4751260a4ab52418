// expect: another domain or length
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto m = model(vars<"v", 4>(between(0, 1)), maximize(sum(vars<"v", 3>(between(0, 1)))));
constexpr auto total = count<m>;
