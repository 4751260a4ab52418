// Prints the fastest clock tree for an 8 MHz crystal.
#include "stm32f4_clocks.hpp"

#include <cstdio>

struct clock_tree {
    unsigned m, n, p, q, ahb, apb1, apb2, wait;
};

inline constexpr auto clocks = stm32f4_clocks(8'000'000);

int main() {
    constexpr auto c = foregone::best<clocks>.as<clock_tree>();
    std::printf("M %u, N %u, P %u, Q %u; AHB /%u, APB1 /%u, APB2 /%u; %u wait states\n", c.m, c.n,
                c.p, c.q, c.ahb, c.apb1, c.apb2, c.wait);
}
