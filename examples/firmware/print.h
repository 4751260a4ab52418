/* Printing for C and C++ alike. */
#pragma once

#include "platform.h"

static inline void print(const char* text) {
    while (*text != '\0') put(*text++);
}

static inline void print_number(unsigned number) {
    if (number >= 10) print_number(number / 10);
    put((char)('0' + number % 10));
}

static inline void print_field(const char* label, unsigned number) {
    print(label);
    print_number(number);
}
