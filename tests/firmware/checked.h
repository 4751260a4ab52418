#pragma once

#include <stddef.h>
#include <stdint.h>

struct four_rows {
    uint8_t columns[4];
};

extern const struct four_rows four_queens[];
extern const size_t four_queens_count;
extern const uint8_t six_queens[4][6];
