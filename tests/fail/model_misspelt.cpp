// expect: no variable or element of this name
// expect-clang14: unknown_variable.*'r', 'e', 'l', 'o', 'd'
// expect: unknown_variable.*"relod"
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m =
    model(var<"reload">(between(1, 9)), require<"relod">("odd", [](auto r) { return r % 2 == 1; }));
constexpr auto total = count<m>;
