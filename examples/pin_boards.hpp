// What three boards need of their chip: a flight controller, and two with more on them.
#pragma once

#include <array>

#include "pin_out.hpp"

// clang-format off
inline constexpr need flight_needs[] = {
    {"gps", "uart", "tx"}, {"gps", "uart", "rx"},
    {"console", "uart", "tx"}, {"console", "uart", "rx"},
    {"radio", "uart", "tx"}, {"radio", "uart", "rx"},
    {"imu", "spi", "sck"}, {"imu", "spi", "miso"}, {"imu", "spi", "mosi"},
    {"flash", "spi", "sck"}, {"flash", "spi", "miso"}, {"flash", "spi", "mosi"},
    {"baro", "i2c", "scl"}, {"baro", "i2c", "sda"},
    {"can", "can", "tx"}, {"can", "can", "rx"},
    {"motors", "tim", "ch1"}, {"motors", "tim", "ch2"}, {"motors", "tim", "ch3"},
    {"motors", "tim", "ch4"},
    {"encoder", "tim", "ch1"}, {"encoder", "tim", "ch2"},
    {"adc", "adc", "in"}, {"adc", "adc", "in"},
    {"usb", "usb_otg_fs", "dm"}, {"usb", "usb_otg_fs", "dp"},
    {"sd", "sdio", "ck"}, {"sd", "sdio", "cmd"}, {"sd", "sdio", "d0"},
    {"sd", "sdio", "d1"}, {"sd", "sdio", "d2"}, {"sd", "sdio", "d3"},
};

inline constexpr need with_compass[] = {
    {"compass", "i2c", "scl"}, {"compass", "i2c", "sda"},
    {"dac", "dac", "out1"},
    {"led", "tim", "ch1"},
};

inline constexpr need with_port[] = {
    {"compass", "i2c", "scl"}, {"compass", "i2c", "sda"},
    {"port", "i2c", "scl"}, {"port", "i2c", "sda"},
};
// clang-format on

template <std::size_t Size, std::size_t More>
constexpr auto joined(const need (&first)[Size], const need (&second)[More]) {
    std::array<need, Size + More> all{};
    for (std::size_t i = 0; i != Size + More; ++i) all[i] = i < Size ? first[i] : second[i - Size];
    return all;
}

inline constexpr auto flight_board = std::to_array(flight_needs);
inline constexpr auto full_board = joined(flight_needs, with_compass);
inline constexpr auto crowded_board = joined(flight_needs, with_port);
