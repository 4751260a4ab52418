// expect: budget ran out while looking for the reason
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(vars<"v", 9>(between(1, 8)), all_different("apart"),
                         require<"v[0]">("never", [](auto v) { return v > 8; }), max_nodes(100));
constexpr auto names = clash<m>;
