// The CAN mask and filter that let these identifiers through, and the fewest others.
#include <foregone/constraints.hpp>

inline constexpr int wanted[] = {0x010, 0x011, 0x012, 0x024, 0x015, 0x100,
                                 0x102, 0x103, 0x104, 0x047, 0x041};

inline constexpr auto acceptance = [] {
    using namespace foregone;
    const auto mask = var<"mask">(between(0, 2047));
    const auto filter = var<"filter">(between(0, 2047));
    return model(mask, filter, require("passes", ((wanted ^ filter) & mask) == 0),
                 maximize(count_ones(mask)));
}();

static_assert(foregone::best<acceptance>.get<"mask">() == 0x688 &&
              foregone::best<acceptance>.get<"filter">() == 0x000);
