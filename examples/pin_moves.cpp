// Prints the old signals that must move.
#include "pin_moves.hpp"

#include <cstddef>
#include <cstdio>

int main() {
    constexpr auto chosen = foregone::best<revision>;
    const auto print = [](std::string_view text, char end) {
        std::printf("%.*s%c", static_cast<int>(text.size()), text.data(), end);
    };
    for (std::size_t i = 0; const route& r : chosen.get<"route">())
        if (const wire& w = wires[i++]; !w.old_pin.empty() && w.old_pin != r.pin)
            print(w.device, ' '), print(w.signal, ' '), print(w.old_pin, '>'), print(r.pin, '\n');
    std::printf("price %d\n", chosen.get<"price">());
}
