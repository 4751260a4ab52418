// expect: not whole in some row
// expect-clang14: in_output.*'h', 'a', 'l', 'f'
// expect: in_output.*"half"
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(-9, 9));
constexpr auto m = model(x, output<"half", int>(x / 2));
constexpr auto row = first<m>;
