// expect: while making its answer the earliest
// expect: If any such row will do, ask for any_best<P> or any_solution<P>
// expect: best_so_far
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto n = var<"n">(between(1, 1'000'000));
constexpr auto way = var<"way">(between(0, 1));
constexpr auto m =
    model(n, way, require("hard_or_far", way* n* n % 1000 == 3 || n == 1'000'000 * (1 - way)),
          minimize(floor(way / 2)), max_nodes(2000));
constexpr auto row = best<m>;
