// expect: nearest_miss needs a rule that is a comparison
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(1, 9));
constexpr auto m = model(x, require<"x">("small", [](auto v) { return v < 3; }));
constexpr auto miss = nearest_miss<m, "small">;
