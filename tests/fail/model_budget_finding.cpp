// expect: while looking for a row. Narrow the domains
// forbid: best_so_far
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto n = var<"n">(between(1, 1'000'000));
constexpr auto m = model(n, require("never", n* n % 1000 == 3), max_nodes(2000));
constexpr auto row = first<m>;
