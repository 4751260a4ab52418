#include <foregone/queens.hpp>

#include "parts.h"
#include "platform.h"

void run() {
    for (const auto& board : foregone::solutions<foregone::queens<8>>) {
        foregone::render(board, put);
        put('\n');
    }
    check_packed_boards();
    print_can_timing(500'000);
    print_can_timing(83'333);
    run_one_round();
    run_commands("status START stat stop");
    print_noise_taps();
    print_exported_boards();
    print_exported_settings();
}
