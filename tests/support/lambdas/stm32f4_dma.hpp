// DMA streams of the STM32F405/407: 0 to 7 are DMA1's and 8 to 15 are DMA2's. The wiring is that of
// ChibiOS's stm32_registry.h and, for the timers, Betaflight's dma_reqmap.c.
#pragma once

#include <cstdint>
#include <foregone/model.hpp>

namespace dma {

using foregone::one_of, foregone::var, std::uint8_t;

inline constexpr auto adc1 = var<"ADC1", uint8_t>(one_of(8, 12));
inline constexpr auto adc2 = var<"ADC2", uint8_t>(one_of(10, 11));
inline constexpr auto adc3 = var<"ADC3", uint8_t>(one_of(8, 9));
inline constexpr auto i2c1_rx = var<"I2C1_RX", uint8_t>(one_of(0, 5));
inline constexpr auto i2c1_tx = var<"I2C1_TX", uint8_t>(one_of(6, 7));
inline constexpr auto i2c2_rx = var<"I2C2_RX", uint8_t>(one_of(2, 3));
inline constexpr auto i2c2_tx = var<"I2C2_TX", uint8_t>(one_of(7));
inline constexpr auto sdio = var<"SDIO", uint8_t>(one_of(11, 14));
inline constexpr auto spi1_rx = var<"SPI1_RX", uint8_t>(one_of(8, 10));
inline constexpr auto spi1_tx = var<"SPI1_TX", uint8_t>(one_of(11, 13));
inline constexpr auto spi2_rx = var<"SPI2_RX", uint8_t>(one_of(3));
inline constexpr auto spi2_tx = var<"SPI2_TX", uint8_t>(one_of(4));
inline constexpr auto spi3_rx = var<"SPI3_RX", uint8_t>(one_of(0, 2));
inline constexpr auto spi3_tx = var<"SPI3_TX", uint8_t>(one_of(5, 7));
inline constexpr auto tim1_ch1 = var<"TIM1_CH1", uint8_t>(one_of(9, 11, 14));
inline constexpr auto tim1_ch2 = var<"TIM1_CH2", uint8_t>(one_of(10, 14));
inline constexpr auto tim2_ch3 = var<"TIM2_CH3", uint8_t>(one_of(1));
inline constexpr auto tim2_ch4 = var<"TIM2_CH4", uint8_t>(one_of(6, 7));
inline constexpr auto tim3_ch3 = var<"TIM3_CH3", uint8_t>(one_of(7));
inline constexpr auto tim3_ch4 = var<"TIM3_CH4", uint8_t>(one_of(2));
inline constexpr auto tim5_ch4 = var<"TIM5_CH4", uint8_t>(one_of(1, 3));
inline constexpr auto usart1_rx = var<"USART1_RX", uint8_t>(one_of(10, 13));
inline constexpr auto usart1_tx = var<"USART1_TX", uint8_t>(one_of(15));
inline constexpr auto usart2_rx = var<"USART2_RX", uint8_t>(one_of(5));
inline constexpr auto usart2_tx = var<"USART2_TX", uint8_t>(one_of(6));
inline constexpr auto usart3_rx = var<"USART3_RX", uint8_t>(one_of(1));
inline constexpr auto usart3_tx = var<"USART3_TX", uint8_t>(one_of(3, 4));
inline constexpr auto usart6_rx = var<"USART6_RX", uint8_t>(one_of(9, 10));
inline constexpr auto usart6_tx = var<"USART6_TX", uint8_t>(one_of(14, 15));

/// Gives each request a stream of its own, with as many as possible on their lowest one.
constexpr auto assign(auto... request) {
    return foregone::model(request..., foregone::all_different("one_stream_each"),
                           foregone::minimize([=](auto... stream) {
                               return ((stream == request.domain[0] ? 0 : 1) + ...);
                           }));
}

}  // namespace dma
