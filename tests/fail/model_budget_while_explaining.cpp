// expect: budget ran out while looking for the reason
// forbid: rules clash
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m =
    model(vars<"v", 9>(between(1, 8)),
          require_pairs<"v">("apart", [](auto, auto a, auto, auto b) { return a != b; }),
          require<"v[0]">("never", [](auto v) { return v > 8; }), max_nodes(300));
constexpr auto row = first<m>;
