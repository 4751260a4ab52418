// Prints the timer's registers for a chord. Each lookup takes constant time.
#include "piano.hpp"

#include <cstdio>

int main() {
    for (const int note : {60, 64, 69, 127}) {
        if (const auto* row = piano.find(note)) {
            std::printf("note %d: PSC %u, ARR %u, %.3f Hz\n", note, unsigned{row->get<"PSC">()},
                        unsigned{row->get<"arr">() - 1}, row->get<"hertz">());
        } else {
            std::printf("note %d: not on a piano\n", note);
        }
    }
}
