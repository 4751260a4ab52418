// Prints the regions as lines of a linker script.
#include "regions.hpp"

#include <cstdio>

int main() {
    constexpr auto chosen = foregone::best<memory_map>;
    for (int i = 0; const int start : chosen.get<"start">()) {
        std::printf("\"%s\" (rw) : ORIGIN = 0x%08X, LENGTH = %d\n", region_names[i],
                    0x2000'0000U + static_cast<unsigned>(start), region_bytes[i]);
        ++i;
    }
    std::printf("/* %d bytes in all */\n", chosen.get<"top">());
}
