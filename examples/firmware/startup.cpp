// Start-up for a Cortex-M under a debugger or QEMU, which print and exit through semihosting.
#include <stdint.h>

#include "platform.h"

namespace {

constexpr uintptr_t write_character = 0x03;
constexpr uintptr_t report_exit = 0x18;
constexpr uintptr_t success = 0x20026;
constexpr uintptr_t failure = 0x20023;

void semihost(uintptr_t operation, uintptr_t argument) {
    asm volatile("mov r0, %0\n mov r1, %1\n bkpt 0xab"
                 :
                 : "r"(operation), "r"(argument)
                 : "r0", "r1", "memory");
}

// A debugger may let the program go on, and there is nothing to return to.
[[noreturn]] void stop(uintptr_t outcome) {
    for (;;) semihost(report_exit, outcome);
}

void fault() { stop(failure); }

}  // namespace

void put(char c) { semihost(write_character, reinterpret_cast<uintptr_t>(&c)); }

extern "C" void reset() {
    run();
    stop(success);
}

// Reset, NMI and hard fault. The linker script puts the stack pointer before them.
[[gnu::section(".vectors"), gnu::used]] constexpr void (*vectors[])() = {reset, fault, fault};
