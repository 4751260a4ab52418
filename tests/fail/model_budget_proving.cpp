// expect: while proving this row the best. If you need no proof, ask for best_found
// expect-clang14: best_so_far.*, [0-9]+>.*, 7, 7, 7>
// expect: best_so_far.*"n".*, [0-9]+>.*"spare".*, 7, 7, 7>
// forbid: A formula
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto n = var<"n">(between(1, 1'000'000));
constexpr auto m =
    model(n, vars<"spare", 3>(between(7, 9)), minimize((n * n + 997) % 1000), max_nodes(2000));
constexpr auto row = best<m>;
