// expect: no variable or element of this name
// expect-clang14: unknown_variable.*'v', '.', '3', '.'
// expect: unknown_variable.*"v.3."
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(vars<"v", 3>(between(1, 9)), all_different<"v[0]", "v[3]">("apart"));
constexpr auto total = count<m>;
