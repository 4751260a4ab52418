#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto m = model(
    vars<"v", 100>(between(1, 60)), all_different<"v">("apart", [](auto i) { return i / 50; }),
    require_pairs<"v">("twins",
                       [](auto i, auto a, auto j, auto b) { return j != i + 50 || a != b; }));
constexpr auto total = count<m>;
