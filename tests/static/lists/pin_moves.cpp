#include "../../../examples/pin_moves.hpp"

// For the benchmark.
inline constexpr auto& search = revision;
static_assert(foregone::best<revision>.get<"price">() == 5);
constexpr int expected[] = {140, 138, 146, 145, 154, 152, 54, 47, 49, 62, 55, 57, 26, 28, 19,
                            17,  98,  101, 102, 104, 84,  87, 31, 32, 25, 37, 38, 39, 40};
static_assert([] {
    bool same = true;
    for (int i = 0; const route& r : foregone::best<revision>.get<"route">()) {
        const route& e = stm32f405rg[expected[i++]];
        same &= r.pin == e.pin && r.instance == e.instance;
    }
    return same;
}());
