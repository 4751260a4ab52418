/* The parts of the program, one in each file. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

void check_packed_boards(void);
void print_can_timing(unsigned bit_rate);
void run_one_round(void);
void run_commands(const char* line);
void print_noise_taps(void);
void print_exported_boards(void);
void print_exported_settings(void);

#ifdef __cplusplus
}
#endif
