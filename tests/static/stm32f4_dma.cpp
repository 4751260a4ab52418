// Expected values come from a brute force, checked with a second program or MiniZinc.
#include "../../examples/stm32f4_dma.hpp"
#include "../support/names.hpp"

using namespace foregone;
using namespace dma;

constexpr bool streams_are(const auto& row, auto... wanted) {
    std::size_t i = 0;
    return ((row.template get<"wire">()[i++].stream == wanted) && ...);
}

constexpr std::string_view flight_requests[] = {"SPI1_RX",  "SPI1_TX",  "SPI2_RX", "SPI2_TX",
                                                "SPI3_RX",  "SPI3_TX",  "ADC1",    "TIM2_CH3",
                                                "TIM2_CH4", "TIM3_CH3", "TIM3_CH4"};
inline constexpr auto flight = assign(flight_requests);
static_assert(count<flight> == 6);
static_assert(streams_are(first<flight>, 8, 11, 3, 4, 0, 5, 12, 1, 6, 7, 2));
static_assert(streams_are(solutions<flight>.back(), 10, 13, 3, 4, 0, 5, 12, 1, 6, 7, 2));
static_assert(streams_are(best<flight>, 8, 11, 3, 4, 0, 5, 12, 1, 6, 7, 2));

constexpr std::string_view greedy_fails_requests[] = {
    "ADC1",    "SDIO",    "SPI1_RX", "SPI1_TX", "USART1_RX", "USART6_RX",
    "I2C1_RX", "I2C1_TX", "SPI3_RX", "SPI3_TX", "USART3_TX"};
inline constexpr auto greedy_fails = assign(greedy_fails_requests);
static_assert(count<greedy_fails> == 70);
static_assert(streams_are(first<greedy_fails>, 8, 14, 10, 11, 13, 9, 0, 6, 2, 5, 3));
static_assert(streams_are(solutions<greedy_fails>.back(), 12, 14, 10, 11, 13, 9, 5, 6, 2, 7, 4));
static_assert(streams_are(best<greedy_fails>, 12, 11, 8, 13, 10, 9, 0, 6, 2, 5, 3));

constexpr std::string_view full_requests[] = {"ADC1",    "ADC2",    "ADC3",      "SDIO",
                                              "SPI1_RX", "SPI1_TX", "USART1_RX", "USART6_TX"};
inline constexpr auto full = assign(full_requests);
static_assert(count<full> == 2);
static_assert(streams_are(first<full>, 12, 10, 9, 14, 8, 11, 13, 15));
static_assert(streams_are(solutions<full>.back(), 12, 11, 9, 14, 8, 13, 10, 15));
static_assert(streams_are(best<full>, 12, 10, 9, 14, 8, 11, 13, 15));

constexpr std::string_view impossible_requests[] = {"ADC1",      "SPI1_RX", "SPI1_TX",  "SPI2_RX",
                                                    "SPI2_TX",   "SPI3_RX", "SPI3_TX",  "I2C2_RX",
                                                    "USART2_RX", "I2C1_RX", "USART1_TX"};
inline constexpr auto impossible = assign(impossible_requests);
static_assert(!solvable<impossible>);
static_assert(names_are(clash<impossible>, "wired", "one_stream_each"));
static_assert(names_are(clash_variables<impossible>, "SPI2_RX", "SPI3_RX", "I2C2_RX", "USART2_RX",
                        "I2C1_RX"));
