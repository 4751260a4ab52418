// expect: does not fit its type
// expect-clang14: in_output.*'P', 'S', 'C'
// expect: in_output.*"PSC"
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto psc = var<"psc">(between(1, 65536));
constexpr auto m = model(psc, maximize(psc), output<"PSC", std::uint16_t>(psc));
constexpr auto row = best<m>;
