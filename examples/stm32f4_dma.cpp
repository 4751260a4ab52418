// Prints the best streams for a set of requests on which taking the lowest free stream gets stuck.
#include "stm32f4_dma.hpp"

#include <cstdio>

using namespace dma;

inline constexpr auto board = assign(adc1, sdio, spi1_rx, spi1_tx, usart1_rx, usart6_rx);

static void print(const char* request, int stream) {
    std::printf("%-9s DMA%d stream %d\n", request, 1 + stream / 8, stream % 8);
}

int main() {
    constexpr auto streams = foregone::best<board>;
    print("ADC1", streams.get<"ADC1">());
    print("SDIO", streams.get<"SDIO">());
    print("SPI1_RX", streams.get<"SPI1_RX">());
    print("SPI1_TX", streams.get<"SPI1_TX">());
    print("USART1_RX", streams.get<"USART1_RX">());
    print("USART6_RX", streams.get<"USART6_RX">());
}
