#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto m =
    model(vars<"v", 20>(between(1, 19)),
          require_pairs<"v">("apart", [](auto, auto a, auto, auto b) { return a != b; }));
constexpr auto row = first<m>;
