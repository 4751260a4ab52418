// expect: name is declared twice
// expect-clang14: declared_twice.*'r', 'e', 'l', 'o', 'a', 'd'
// expect: declared_twice.*"reload"
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(var<"reload">(between(1, 9)), var<"reload">(between(1, 9)));
constexpr auto total = count<m>;
