// expect: these rules clash
// expect: "one_stream_each"
// expect-clang14: variables<.*'S', 'P', 'I', '2', '_', 'R', 'X'.*'S', 'P', 'I', '3', '_', 'R', 'X'.*'I', '2', 'C', '2', '_', 'R', 'X'.*'U', 'S', 'A', 'R', 'T', '2', '_', 'R', 'X'.*'I', '2', 'C', '1', '_', 'R', 'X'
// expect: variables<.*"SPI2_RX".*"SPI3_RX".*"I2C2_RX".*"USART2_RX".*"I2C1_RX"
#include "../support/lambdas/stm32f4_dma.hpp"

using namespace dma;

constexpr auto m = assign(adc1, spi2_rx, spi3_rx, spi3_tx, i2c2_rx, usart2_rx, i2c1_rx);
constexpr auto row = foregone::first<m>;
