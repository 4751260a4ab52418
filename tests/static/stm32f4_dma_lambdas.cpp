// Expected values come from a brute force, checked with a second program or MiniZinc.
#include "../support/lambdas/stm32f4_dma.hpp"
#include "../support/names.hpp"
#include "../support/rows.hpp"

using namespace foregone;
using namespace dma;

inline constexpr auto flight = assign(spi1_rx, spi1_tx, spi2_rx, spi2_tx, spi3_rx, spi3_tx, adc1,
                                      tim2_ch3, tim2_ch4, tim3_ch3, tim3_ch4);
static_assert(count<flight> == 6);
static_assert(row_is(first<flight>, 8, 11, 3, 4, 0, 5, 12, 1, 6, 7, 2));
static_assert(row_is(solutions<flight>.back(), 10, 13, 3, 4, 0, 5, 12, 1, 6, 7, 2));
static_assert(row_is(best<flight>, 8, 11, 3, 4, 0, 5, 12, 1, 6, 7, 2));

inline constexpr auto greedy_fails = assign(adc1, sdio, spi1_rx, spi1_tx, usart1_rx, usart6_rx,
                                            i2c1_rx, i2c1_tx, spi3_rx, spi3_tx, usart3_tx);
static_assert(count<greedy_fails> == 70);
static_assert(row_is(first<greedy_fails>, 8, 14, 10, 11, 13, 9, 0, 6, 2, 5, 3));
static_assert(row_is(solutions<greedy_fails>.back(), 12, 14, 10, 11, 13, 9, 5, 6, 2, 7, 4));
static_assert(row_is(best<greedy_fails>, 12, 11, 8, 13, 10, 9, 0, 6, 2, 5, 3));

inline constexpr auto full = assign(adc1, adc2, adc3, sdio, spi1_rx, spi1_tx, usart1_rx, usart6_tx);
static_assert(count<full> == 2);
static_assert(row_is(first<full>, 12, 10, 9, 14, 8, 11, 13, 15));
static_assert(row_is(solutions<full>.back(), 12, 11, 9, 14, 8, 13, 10, 15));
static_assert(row_is(best<full>, 12, 10, 9, 14, 8, 11, 13, 15));

inline constexpr auto impossible = assign(adc1, spi1_rx, spi1_tx, spi2_rx, spi2_tx, spi3_rx,
                                          spi3_tx, i2c2_rx, usart2_rx, i2c1_rx, usart1_tx);
static_assert(!solvable<impossible>);
static_assert(names_are(clash<impossible>, "one_stream_each"));
static_assert(names_are(clash_variables<impossible>, "SPI2_RX", "SPI3_RX", "I2C2_RX", "USART2_RX",
                        "I2C1_RX"));
