// expect: divides by zero
// expect-clang14: in_output.*'h', 'e', 'r', 't', 'z'
// expect: in_output.*"hertz"
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(-9, 9));
constexpr auto m = model(x, output<"hertz", double>(1e6 / x));
constexpr const auto& table = solutions<m>;
