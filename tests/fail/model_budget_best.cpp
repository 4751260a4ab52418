// expect: while proving this row the best, mostly in this lambda
// expect: foregone_precompute
// expect: A formula .formula.hpp. would prune
// expect: in_objective<1>
// expect-clang14: best_so_far.*, 1>.*, [0-9]+>
// expect: best_so_far.*"psc".*, 1>.*"arr".*, [0-9]+>
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto m = model(var<"psc">(between(1, 65536)), var<"arr">(between(1, 65536)),
                         minimize([](auto psc, auto arr) {
                             const auto miss = 168'000'000 - 440 * psc * arr;
                             return fraction(miss < 0 ? -miss : miss, psc * arr);
                         }),
                         max_nodes(2000));
constexpr auto row = best<m>;
