// A board's second revision: new devices, and the cheapest moves of the old pins.
#pragma once

#include <array>
#include <foregone/constraints.hpp>
#include <string_view>

#include "stm32f405_pins.hpp"

struct wire {
    std::string_view device, kind, signal, old_pin;
    int price;  ///< Of moving it.
};

// clang-format off
inline constexpr wire wires[] = {
    {"gps", "uart", "tx", "PA9", 1}, {"gps", "uart", "rx", "PA10", 1},
    {"console", "uart", "tx", "PA2", 5}, {"console", "uart", "rx", "PA3", 5},
    {"radio", "uart", "tx", "PB10", 1}, {"radio", "uart", "rx", "PB11", 1},
    {"imu", "spi", "sck", "PA5", 3}, {"imu", "spi", "miso", "PA6", 3},
    {"imu", "spi", "mosi", "PA7", 3},
    {"flash", "spi", "sck", "PB13", 2}, {"flash", "spi", "miso", "PB14", 2},
    {"flash", "spi", "mosi", "PB15", 2},
    {"baro", "i2c", "scl", "PB6", 1}, {"baro", "i2c", "sda", "PB7", 1},
    {"can", "can", "tx", "PB9", 4}, {"can", "can", "rx", "PB8", 4},
    {"motors", "tim", "ch1", "PC6", 2}, {"motors", "tim", "ch2", "PC7", 2},
    {"motors", "tim", "ch3", "PB0", 2}, {"motors", "tim", "ch4", "PB1", 2},
    {"encoder", "tim", "ch1", "PA0", 1}, {"encoder", "tim", "ch2", "PA1", 1},
    {"compass", "i2c", "scl", "", 0}, {"compass", "i2c", "sda", "", 0},
    {"dac", "dac", "out2", "", 0},
    {"sd", "sdio", "ck", "", 0}, {"sd", "sdio", "cmd", "", 0}, {"sd", "sdio", "d0", "", 0},
    {"sd", "sdio", "d1", "", 0},
};

inline constexpr auto revision = [] {
    using namespace foregone;
    const auto routes = vars<"route", std::size(wires)>(stm32f405rg).labelled([](auto i) {
        return std::array{wires[i].device, wires[i].signal}; });
    const auto price = sum(routes.map([](auto i, const route& r) {
        return r.pin == wires[i].old_pin ? 0 : wires[i].price; }));
    return model(routes,
        require_each<"route">("carries_signal", [](auto i, const route& r) {
            return r.kind == wires[i].kind && r.signal == wires[i].signal; }),
        all_different_by<"route">("own_pin", &route::pin),
        require_pairs<"route">("own_peripheral", [](auto i, const route& a, auto j, const route& b) {
            return a.kind != b.kind ||
                   (a.instance == b.instance) == (wires[i].device == wires[j].device); }),
        minimize(price), output<"price", int>(price));
}();
// clang-format on
