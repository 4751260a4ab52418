// expect: cannot hold every index
#include <cstdint>
#include <foregone/constraints.hpp>

using namespace foregone;

constexpr auto v = vars<"v", 300>(between(0, 1));
constexpr auto m = model(v, require("set", terms<300>([](std::uint8_t i) { return v[i] == 1; })));
constexpr auto total = count<m>;
