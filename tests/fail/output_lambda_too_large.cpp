// expect: this output does not fit its type
#include <foregone/constraints.hpp>

using namespace foregone;

constexpr auto m = model(var<"x">(between(300, 303)),
                         output<"low", std::uint8_t, "x">([](auto x) { return x & 0x1FF; }));
constexpr auto row = first<m>;
