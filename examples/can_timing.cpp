// Prints the best timing for 500 kbit/s from a 36 MHz clock.
#include "can_timing.hpp"

#include <cstdio>

struct timing {
    unsigned brp, tseg1, tseg2, sjw;
};

inline constexpr auto bus = can_timing(36'000'000, 500'000);

int main() {
    constexpr auto t = foregone::best<bus>.as<timing>();
    std::printf("brp %u, tseg1 %u, tseg2 %u, sjw %u\n", t.brp, t.tseg1, t.tseg2, t.sjw);
}
