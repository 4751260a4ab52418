// Prints the dividers that come nearest to 440 Hz from 168 MHz.
#include "timer.hpp"

#include <cstdio>

inline constexpr auto a4 = timer(168'000'000, 440);
static_assert(foregone::best<a4>.get<"PSC">() == 136);

int main() {
    constexpr auto row = foregone::best<a4>;
    std::printf("PSC %u, ARR %u: %.4f Hz\n", unsigned{row.get<"PSC">()},
                unsigned{row.get<"arr">() - 1}, row.get<"hertz">());
}
