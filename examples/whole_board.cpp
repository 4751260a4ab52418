// Prints every divider of a board with an 8 MHz crystal.
#include "whole_board.hpp"

#include <cstdio>

inline constexpr auto board = whole_board(8'000'000, 921'600, 115'200, 460'800, 44'100, 50);

int main() {
    constexpr auto r = foregone::best<board>;
    std::printf("PLL: M %d, N %d, P %d, Q %d\n", r.get<"m">(), r.get<"n">(), r.get<"p">(),
                r.get<"q">());
    std::printf("buses: AHB /%d, APB1 /%d, APB2 /%d; ADC /%d\n", r.get<"ahb">(), r.get<"apb1">(),
                r.get<"apb2">(), r.get<"adc">());
    std::printf("CAN: brp %d, ts1 %d, ts2 %d\n", r.get<"brp">(), r.get<"ts1">(), r.get<"ts2">());
    for (const int divisor : r.get<"brr">()) std::printf("UART: BRR %d\n", divisor);
    std::printf("PWM: %d x %d; servo: %d x %d\n", r.get<"psc[0]">(), r.get<"arr[0]">(),
                r.get<"psc[1]">(), r.get<"arr[1]">());
}
