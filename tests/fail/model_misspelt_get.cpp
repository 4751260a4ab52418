// expect: no variable or element of this name
// expect-clang14: unknown_variable.*'r', 'e', 'l', 'o', 'd'
// expect: unknown_variable.*"relod"
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(var<"reload">(between(1, 9)));
constexpr auto value = first<m>.get<"relod">();
