/* Reads from C what tables.cpp and timing.cpp export, and what the build has written. */
#include <stddef.h>
#include <stdint.h>

#include "lfsr_table.h"
#include "parts.h"
#include "print.h"
#include "timing.h"

extern const uint8_t six_queens[][6];
extern const size_t six_queens_count;

void print_exported_boards(void) {
    for (size_t i = 0; i != six_queens_count; ++i) {
        print("from C:");
        for (size_t row = 0; row != 6; ++row) print_field(" ", six_queens[i][row]);
        print("\n");
    }
}

void print_exported_settings(void) {
    print_field("from C: brp ", can_at_250k.brp);
    print_field(", tseg1 ", can_at_250k.tseg1);
    print_field(", taps ", lfsr_table_best.taps);
    print("\n");
}
