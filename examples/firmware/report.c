/* Reads from C the table that tables.cpp exports. */
#include <stddef.h>
#include <stdint.h>

#include "parts.h"
#include "print.h"

extern const uint8_t six_queens[][6];
extern const size_t six_queens_count;

void print_exported_boards(void) {
    for (size_t i = 0; i != six_queens_count; ++i) {
        print("from C:");
        for (size_t row = 0; row != 6; ++row) print_field(" ", six_queens[i][row]);
        print("\n");
    }
}
