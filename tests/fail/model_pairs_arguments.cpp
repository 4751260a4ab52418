// expect: require_pairs takes .i, a, j, b.
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(vars<"v", 3>(between(1, 9)),
                         require_pairs<"v">("rise", [](auto a, auto b) { return a < b; }));
constexpr auto total = count<m>;
