// expect: lambda gives something that its type cannot be made of
#include <foregone/constraints.hpp>

using namespace foregone;

constexpr auto m =
    model(var<"x">(between(1, 3)), output<"o", int, "x">([](auto) { return "text"; }));
constexpr auto row = first<m>;
