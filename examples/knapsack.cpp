// Prints the functions that go into the fast RAM.
#include "knapsack.hpp"

#include <cstdio>

int main() {
    constexpr auto chosen = foregone::best<fast_ram>;
    for (int i = 0; const int taken : chosen.get<"take">())
        if (++i; taken != 0) std::printf("%d ", i - 1);
    std::printf("save %d cycles\n", chosen.get<"saved">());
}
