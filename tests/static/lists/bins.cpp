// Signals in the fewest CAN frames of 64 bits.
#include <array>
#include <foregone/constraints.hpp>

inline constexpr int bits[] = {14, 10, 22, 13, 37, 34, 36, 30, 19,
                               12, 37, 7,  30, 33, 6,  34, 23, 20};

inline constexpr auto search = [] {
    using namespace foregone;
    const auto frame = vars<"frame", 18>(between(0, 17));
    return model(frame, require("room", bin_packing(frame, bits, 64)), minimize(max(frame)),
                 output<"optimum", int>(max(frame)));
}();

static_assert(foregone::best<search>.get<"optimum">() == 6);
static_assert(foregone::best<search>.get<"frame">() ==
              std::array{0, 0, 0, 0, 1, 2, 3, 2, 1, 3, 4, 1, 5, 5, 3, 6, 4, 6});
