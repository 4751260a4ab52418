// Prints the best streams for a set of requests on which taking the lowest free stream gets stuck.
#include "stm32f4_dma.hpp"

#include <cstdio>

constexpr std::string_view requests[] = {"ADC1",    "SDIO",      "SPI1_RX",
                                         "SPI1_TX", "USART1_RX", "USART6_RX"};
inline constexpr auto board = dma::assign(requests);

int main() {
    for (const auto& [request, stream] : foregone::best<board>.get<"wire">())
        std::printf("%-9.*s DMA%d stream %d\n", static_cast<int>(request.size()), request.data(),
                    1 + stream / 8, stream % 8);
}
