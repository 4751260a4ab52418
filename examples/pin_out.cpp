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

int main() {
    const auto column = [](std::string_view text, int width) {
        std::printf("%-*.*s", width, static_cast<int>(text.size()), text.data());
    };
    for (std::size_t i = 0; i != routes.size(); ++i) {
        column(BOARD[i].device, 9);
        column(BOARD[i].signal, 6);
        column(routes[i].pin, 6);
        column(routes[i].kind, 0);
        std::printf("%d\n", routes[i].instance);
    }
}
