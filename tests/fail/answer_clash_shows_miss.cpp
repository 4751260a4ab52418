// expect: these rules clash
// expect-clang14: these rules clash
// accurate: the nearest is.*0.0355,.*limit.*0.02,.*samples.*8,.*divisor.*9
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto samples = var<"samples">(one_of(8, 16));
constexpr auto divisor = var<"divisor">(between(1, 4096));
constexpr auto uart =
    model(samples, divisor,
          require("accurate", abs(16000000 / (samples * divisor) / 230400 - 1) <= 0.02));
constexpr auto row = first<uart>;
