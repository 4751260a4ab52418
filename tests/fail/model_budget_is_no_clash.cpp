// expect: ran out of budget
// forbid: rules clash|no solution
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(
    vars<"v", 9>(between(1, 8)),
    require_pairs<"v">("apart", [](auto, auto a, auto, auto b) { return a != b; }), max_nodes(300));
constexpr auto row = first<m>;
