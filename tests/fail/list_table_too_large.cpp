// expect: at most 65,536 entries
#include <foregone/constraints.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 3));
constexpr auto v = vars<"v", 3>(between(0, 9));
constexpr std::array<char, 70000> table{};
constexpr auto m = model(x, v, require("rule", at(table, x) > 0));
constexpr auto row = first<m>;
