#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto m =
    model(var<"psc">(between(1, 65536)), var<"arr">(between(1, 65536)),
          require("exact", [](auto psc, auto arr) { return 440 * psc * arr == 168'000'000; }));
constexpr auto row = first<m>;
