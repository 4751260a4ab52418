// expect: takes one argument for each name
// expect-clang14: wrong_arguments.*'r', 'e', 'l', 'o', 'a', 'd'
// expect: wrong_arguments.*"reload"
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(var<"reload">(between(1, 9)),
                         require<"reload">("odd", [](auto a, auto b) { return a == b; }));
constexpr auto total = count<m>;
