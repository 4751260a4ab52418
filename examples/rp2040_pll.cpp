// Prints every way to make 125 MHz from a 12 MHz crystal, the best one, and why 134.5 MHz fails.
#include "rp2040_pll.hpp"

#include <cstdio>

struct pll_setting {
    unsigned refdiv, fbdiv, pd1, pd2;
};

inline constexpr auto system_clock = rp2040_pll(12'000'000, 125'000'000, 0);
static_assert(foregone::count<system_clock> == 6);
static_assert(foregone::best<system_clock>.get<"fbdiv">() == 125);
static_assert(foregone::verify<system_clock, 1, 125, 6, 2>);
constexpr pll_setting chosen = foregone::best<system_clock>.as<pll_setting>();

inline constexpr auto impossible = rp2040_pll(12'000'000, 134'500'000, 0);
static_assert(!foregone::solvable<impossible>);
static_assert(foregone::clash<impossible>[0] == "ref_min");

static void print(const char* label, pll_setting s) {
    std::printf("%s refdiv %u, fbdiv %u, pd1 %u, pd2 %u\n", label, s.refdiv, s.fbdiv, s.pd1, s.pd2);
}

int main() {
    for (const auto& row : foregone::solutions<system_clock>)
        print("125 MHz:", row.as<pll_setting>());
    print("best:", chosen);
    std::printf("134.5 MHz breaks:");
    for (const auto rule : foregone::clash<impossible>)
        std::printf(" %.*s", static_cast<int>(rule.size()), rule.data());
    std::printf("\n");
}
