// Start-up for a Cortex-M or RISC-V core under a debugger or QEMU, which print and exit through
// semihosting.
#include <stdint.h>

#include "platform.h"

namespace {

constexpr uintptr_t write_character = 0x03;
constexpr uintptr_t report_exit = 0x18;
constexpr uintptr_t success = 0x20026;
constexpr uintptr_t failure = 0x20023;

void semihost(uintptr_t operation, uintptr_t argument) {
#ifdef __riscv
    // A breakpoint between these two shifts is a request, if all three are full size and on one
    // page.
    asm volatile(
        "mv a0, %0\n mv a1, %1\n .balign 16\n .option push\n .option norvc\n"
        "slli x0, x0, 0x1f\n ebreak\n srai x0, x0, 7\n .option pop"
        :
        : "r"(operation), "r"(argument)
        : "a0", "a1", "memory");
#else
    asm volatile("mov r0, %0\n mov r1, %1\n bkpt 0xab"
                 :
                 : "r"(operation), "r"(argument)
                 : "r0", "r1", "memory");
#endif
}

// A debugger may let the program go on, and there is nothing to return to.
[[noreturn]] void stop(uintptr_t outcome) {
    for (;;) semihost(report_exit, outcome);
}

}  // namespace

// RISC-V jumps to a handler on a multiple of 4.
extern "C" [[gnu::aligned(4)]] void fault() { stop(failure); }

void put(char c) { semihost(write_character, reinterpret_cast<uintptr_t>(&c)); }

extern "C" void reset() {
    run();
    stop(success);
}

#ifdef __riscv
asm(".section .vectors, \"ax\"\n .global start\n"
    "start: la sp, stack_top\n la t0, fault\n csrw mtvec, t0\n tail reset");
#else
// Reset, NMI and hard fault. The linker script puts the stack pointer before them.
[[gnu::section(".vectors"), gnu::used]] constexpr void (*vectors[])() = {reset, fault, fault};
#endif
