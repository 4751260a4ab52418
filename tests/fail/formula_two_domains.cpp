// expect: another domain or length
// expect-clang14: variables.*'p', 's', 'c'
// expect: variables.*"psc"
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto psc = var<"psc">(between(1, 100));
constexpr auto other = var<"psc">(between(1, 8));
constexpr auto m = model(psc, maximize(other));
constexpr auto total = count<m>;
