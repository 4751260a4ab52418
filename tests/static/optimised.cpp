// Code of every kind that runs on the target, at -O3 with all warnings.
#include <cstddef>
#include <cstdint>
#include <foregone/formula.hpp>
#include <foregone/queens.hpp>
#include <foregone/table.hpp>

#include "../../examples/pin_boards.hpp"
#include "../../examples/timer.hpp"

using namespace foregone;

// True of every x, and only exact arithmetic or sound bounds show it.
inline constexpr auto x = var<"x">(between(1, 100));
inline constexpr auto whole = model(x, require("whole", x / 49 * 49 == x));
static_assert(count<whole> == 100);

int nearest(int clock) {
    const auto row = find_best(model(x, minimize(abs(clock / x - 9600))));
    return row ? row->get<"x">() : 0;
}

bool tunes(double hertz) { return find_best(timer(168'000'000, hertz)).has_value(); }

std::size_t mixed(int limit) {
    const auto v = vars<"v", 3>(between(0, limit));
    return count_solutions(
        model(v, all_different("apart"), require("low", sum(v) < limit),
              require_pairs<"v">("odd", [](auto, auto a, auto, auto b) { return (a ^ b) != 3; })));
}

bool has_pins() { return find_first(pin_out(flight_board)).has_value(); }

std::size_t completions(const char* text) { return count_solutions(queens_puzzle<8>(text)); }

std::size_t place_of(std::size_t i) {
    return index_of<solutions<queens<6>>>(packed<queens<6>>[i]).value_or(0);
}
