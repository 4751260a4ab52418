// A motor controller on an STM32F405: its clocks, its pins and its schedule.
#pragma once

#include <cstdint>
#include <foregone/constraints.hpp>

#include "../pin_out.hpp"

// clang-format off
// The fastest core that leaves 48 MHz for USB, and then the least error of the console's baud rate.
inline constexpr auto clocks = [] {
    using namespace foregone;
    const auto m = var<"M", std::uint8_t>(between(2, 63));
    const auto n = var<"N", std::uint16_t>(between(50, 432));
    const auto p = var<"P", std::uint8_t>(one_of(2, 4, 6, 8));
    const auto q = var<"Q", std::uint8_t>(between(2, 15));
    const auto apb2 = var<"APB2", std::uint8_t>(one_of(1, 2, 4, 8, 16));
    const auto brr = var<"BRR", std::uint16_t>(between(16, 65535));
    const auto input = 8'000'000 / m;
    const auto core = input * n / p;
    const auto baud = core / apb2 / brr;
    return model(m, n, p, q, apb2, brr,
                 require("pll_input", within(input, 1e6, 2e6)),
                 require("vco", within(input * n, 100e6, 432e6)),
                 require("usb", input * n / q == 48e6),
                 require("core_max", core <= 168e6),
                 require("apb2_max", core / apb2 <= 84e6),
                 require("baud_error", abs(baud / 115200 - 1) <= 0.01),
                 maximize(core), minimize(abs(baud - 115200)),
                 output<"CORE_HZ", std::uint32_t>(floor(core)), output<"BAUD", double>(baud));
}();

inline constexpr auto needs = std::to_array<need>({
    {"console", "uart", "tx"}, {"console", "uart", "rx"},
    {"imu", "spi", "sck"}, {"imu", "spi", "miso"}, {"imu", "spi", "mosi"},
    {"motor", "tim", "ch1"}, {"motor", "tim", "ch2"}, {"motor", "tim", "ch3"},
    {"usb", "usb_otg_fs", "dm"}, {"usb", "usb_otg_fs", "dp"},
});
inline constexpr auto pins = pin_out(needs);

// In microseconds, on the core (0) or the SPI bus (1), with the least time from the sensor to the motor.
inline constexpr const char* task_names[] = {"read", "filter", "control", "drive", "log", "store"};
inline constexpr int period[]   = {500, 1000, 1000, 1000, 2000, 2000};
inline constexpr int length[]   = {120,  190,  230,  140,  330,  340};
inline constexpr int resource[] = {  1,    0,    0,    0,    0,    1};

inline constexpr auto schedule = [] {
    using namespace foregone;
    const auto start = vars<"start", 6, std::uint16_t>(between(0, 2000))
                           .labelled([](auto i) { return task_names[i]; });
    const auto end = start + length;
    return model(start,
                 require("in_period", end <= period),
                 require("tasks", no_overlap(start, length).on(resource).every(period)),
                 require("chain", terms<3>([=](auto i) { return end[i] <= start[i + 1]; })),
                 require("log_first", end[4] <= start[5]),
                 minimize(end[3] - start[0]));
}();
// clang-format on
