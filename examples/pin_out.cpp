// Prints a pin for each signal of a flight controller. With -DBOARD=full_board it has four more,
// and with -DBOARD=crowded_board the compiler says which signals fight over a pin.
#include <cstddef>
#include <cstdio>

#include "pin_boards.hpp"

#ifndef BOARD
#define BOARD flight_board
#endif

inline constexpr auto pins = pin_out(BOARD);
constexpr auto routes = foregone::first<pins>.get<"route">();

// Each of these views is of a whole string literal.
int main() {
    for (std::size_t i = 0; i != routes.size(); ++i)
        std::printf("%-8s %-5s %-5s %s%d\n", BOARD[i].device.data(), BOARD[i].signal.data(),
                    routes[i].pin.data(), routes[i].kind.data(), routes[i].instance);
}
