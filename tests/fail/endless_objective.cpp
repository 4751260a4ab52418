// expect: ran out of budget
// expect: max_nodes<1200000>
// expect: best_so_far
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto m = model(var<"psc">(between(1, 65536)), var<"arr">(between(1, 65536)),
                         minimize([](auto psc, auto arr) {
                             const auto miss = 168'000'000 - 440 * psc * arr;
                             return fraction(miss < 0 ? -miss : miss, psc * arr);
                         }));
constexpr auto row = best<m>;
