// expect: parameter cannot hold every value.*Take it as auto
// expect-clang14: in_rule.*'e', 'v', 'e', 'n'
// expect: in_rule.*"even"
#include <cstdint>
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto v = vars<"v", 2>(between(0, 300));
constexpr auto m = model(v, require("even", v[1].map([](std::uint8_t x) { return x % 2; }) == 0));
constexpr auto total = count<m>;
