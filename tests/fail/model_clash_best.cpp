// expect: these rules clash
// expect: "ref_min".*"vco_max".*"on_target"
#include "../../examples/rp2040_pll.hpp"

constexpr auto m = rp2040_pll(12'000'000, 134'500'000, 0);
constexpr auto row = foregone::best<m>;
