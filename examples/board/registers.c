/* The same answers in C, as macros. */
#include "../firmware/print.h"
#include "board.h"

#if BOARD_CLOCKS_BEST_CORE_HZ < 160000000
#error "The control loop needs a faster core."
#endif

static const uint32_t pll_configuration = BOARD_CLOCKS_BEST_M | BOARD_CLOCKS_BEST_N << 6 |
                                          (BOARD_CLOCKS_BEST_P / 2 - 1) << 16 |
                                          BOARD_CLOCKS_BEST_Q << 24;

void print_registers(void) {
    print_field("PLLCFGR ", pll_configuration);
    print_field(", drive at ", BOARD_SCHEDULE_BEST_start_drive);
    print("\n");
}
