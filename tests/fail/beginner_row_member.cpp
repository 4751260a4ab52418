// expect: no member named 'psc'
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto m = model(var<"psc">(between(1, 9)));
constexpr int value = first<m>.psc;
