/* The commands of a console. commands.cpp has their table, and console.c their code. */
#pragma once

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

struct command {
    const char* name;
    void (*run)(void);
};

const struct command* find_command(const char* name, size_t length);

void start_motor(void);
void stop_motor(void);
void show_status(void);

#ifdef __cplusplus
}
#endif
