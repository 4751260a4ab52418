// expect: parameter cannot hold every value.*Take it as auto
// expect-clang14: in_output.*'h', 'a', 'l', 'f'
// expect: in_output.*"half"
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto m = model(var<"x">(between(0, 20'000'000)),
                         output<"half", float, "x">([](float x) { return x / 2; }));
constexpr auto total = count<m>;
