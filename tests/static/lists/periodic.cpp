// A time-triggered schedule for one core, in microseconds, with the least latency along a chain.
#include <array>
#include <foregone/constraints.hpp>

inline constexpr int period[] = {500, 1000, 1000, 2000, 2000, 5000, 10000, 10000};
inline constexpr int length[] = {85, 140, 110, 260, 45, 150, 120, 210};
inline constexpr int chain[] = {1, 2, 3, 4};

inline constexpr auto search = [] {
    using namespace foregone;
    const auto offset = vars<"offset", 8>(between(0, 10000));
    const auto end = offset + length;
    const auto latency = end[chain[3]] - offset[chain[0]];
    return model(
        offset, require("in_period", end <= period),
        require("one_core", no_overlap(offset, length).every(period)),
        require("chain", terms<3>([=](auto k) { return end[chain[k]] <= offset[chain[k + 1]]; })),
        minimize(latency), output<"optimum", int>(latency));
}();

static_assert(foregone::best<search>.get<"optimum">() == 640);
static_assert(foregone::best<search>.get<"offset">() ==
              std::array{0, 250, 390, 585, 845, 85, 1085, 1585});
