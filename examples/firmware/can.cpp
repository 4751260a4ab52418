// One CAN timing for each bit rate, found by a model while compiling.
#include <cstdint>
#include <foregone/table.hpp>

#include "../can_timing.hpp"
#include "parts.h"
#include "print.h"

constexpr auto at_36_mhz(std::int64_t bit_rate) { return can_timing(36'000'000, bit_rate); }

void print_can_timing(unsigned bit_rate) {
    print_field("CAN at ", bit_rate);
    if (const auto* timing = foregone::best_by<at_36_mhz, 125'000, 500'000>.find(bit_rate)) {
        print_field(": brp ", timing->get<"brp">());
        print_field(", tseg1 ", timing->get<"tseg1">());
        print_field(", tseg2 ", timing->get<"tseg2">());
        print_field(", sjw ", timing->get<"sjw">());
        print("\n");
    } else {
        print(": not in the table\n");
    }
}
