// DMA streams of the STM32F405/407: 0 to 7 are DMA1's and 8 to 15 are DMA2's. The wiring is that of
// ChibiOS's stm32_registry.h and, for the timers, Betaflight's dma_reqmap.c.
#pragma once

#include <array>
#include <cstddef>
#include <foregone/model.hpp>
#include <string_view>

namespace dma {

struct wire {
    std::string_view request;
    int stream;
};

// clang-format off
inline constexpr wire wiring[] = {
    {"ADC1", 8}, {"ADC1", 12}, {"ADC2", 10}, {"ADC2", 11}, {"ADC3", 8}, {"ADC3", 9},
    {"I2C1_RX", 0}, {"I2C1_RX", 5}, {"I2C1_TX", 6}, {"I2C1_TX", 7}, {"I2C2_RX", 2}, {"I2C2_RX", 3},
    {"I2C2_TX", 7}, {"SDIO", 11}, {"SDIO", 14}, {"SPI1_RX", 8}, {"SPI1_RX", 10},
    {"SPI1_TX", 11}, {"SPI1_TX", 13}, {"SPI2_RX", 3}, {"SPI2_TX", 4},
    {"SPI3_RX", 0}, {"SPI3_RX", 2}, {"SPI3_TX", 5}, {"SPI3_TX", 7},
    {"TIM1_CH1", 9}, {"TIM1_CH1", 11}, {"TIM1_CH1", 14}, {"TIM1_CH2", 10}, {"TIM1_CH2", 14},
    {"TIM2_CH3", 1}, {"TIM2_CH4", 6}, {"TIM2_CH4", 7}, {"TIM3_CH3", 7}, {"TIM3_CH4", 2},
    {"TIM5_CH4", 1}, {"TIM5_CH4", 3}, {"USART1_RX", 10}, {"USART1_RX", 13}, {"USART1_TX", 15},
    {"USART2_RX", 5}, {"USART2_TX", 6}, {"USART3_RX", 1}, {"USART3_TX", 3}, {"USART3_TX", 4},
    {"USART6_RX", 9}, {"USART6_RX", 10}, {"USART6_TX", 14}, {"USART6_TX", 15},
};

/// Gives each request a stream of its own, with as many as possible on their lowest one.
template <std::size_t Size>
constexpr auto assign(const std::string_view (&requests)[Size]) {
    using namespace foregone;
    std::array<int, Size> lowest{};
    for (std::size_t i = 0; i != Size; ++i)
        for (const wire& w : wiring)
            if (w.request == requests[i]) { lowest[i] = w.stream; break; }
    return model(
        vars<"wire", Size>(wiring).labelled([names = +requests](auto i) { return names[i]; }),
        require_each<"wire">("wired", [names = +requests](auto i, const wire& w) {
            return w.request == names[i]; }),
        all_different_by<"wire">("one_stream_each", &wire::stream),
        minimize([=](const auto& chosen) {
            int moved = 0;
            for (std::size_t i = 0; i != Size; ++i) moved += chosen[i].stream == lowest[i] ? 0 : 1;
            return moved; }));
}
// clang-format on

}  // namespace dma
