// Prints the board's settings. The build has found them all.
#include "../firmware/platform.h"
#include "board_answers.hpp"

extern "C" void print_registers();

void run() {
    foregone::render_row(clocks, foregone::best<clocks>, put);
    foregone::render_row(pins, foregone::first<pins>, put);
    foregone::render_row(schedule, foregone::best<schedule>, put);
    print_registers();
}
