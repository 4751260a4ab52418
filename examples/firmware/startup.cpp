// Start-up for a Cortex-M under a debugger or QEMU, which print and exit through semihosting.
#include <cstdint>

#include "platform.h"

namespace {

constexpr std::uintptr_t write_character = 0x03;
constexpr std::uintptr_t report_exit = 0x18;
constexpr std::uintptr_t success = 0x20026;
constexpr std::uintptr_t failure = 0x20023;

void semihost(std::uintptr_t operation, std::uintptr_t argument) {
    asm volatile("mov r0, %0\n mov r1, %1\n bkpt 0xab" : : "r"(operation), "r"(argument) : "r0", "r1", "memory");
}

void fault() { semihost(report_exit, failure); }

}  // namespace

void put(char c) { semihost(write_character, reinterpret_cast<std::uintptr_t>(&c)); }

extern "C" void reset() {
    run();
    semihost(report_exit, success);
}

// Reset, NMI and hard fault. The linker script puts the stack pointer before them.
[[gnu::section(".vectors"), gnu::used]] constexpr void (*vectors[])() = {reset, fault, fault};
