// The three boards on an STM32F405, from a table of structs and from an index into it.
#include <cstddef>
#include <string_view>

#include "../support/assignments.hpp"
#include "../support/names.hpp"

using namespace foregone;
using assignments::pin_out_by_index;

constexpr bool pins_are(const auto& row, std::string_view wanted) {
    for (const auto& chosen : row.template get<"route">()) {
        std::string_view pin;
        if constexpr (requires { chosen.pin; }) {
            pin = chosen.pin;
        } else {
            pin = stm32f405rg[chosen].pin;
        }
        if (wanted.substr(0, wanted.find(' ')) != pin) return false;
        wanted.remove_prefix(pin.size() + 1);
    }
    return wanted.empty();
}

constexpr std::string_view flight_pins =
    "PA9 PA10 PA2 PA3 PB10 PB11 PA5 PA6 PA7 PB13 PB14 PB15 PB6 PB7 PB9 PB8 PB4 PB5 PB0 PB1 PA0 PA1 "
    "PA4 PC0 PA11 PA12 PC12 PD2 PC8 PC9 PC10 PC11 ";
constexpr std::string_view full_pins =
    "PA9 PA10 PA2 PA3 PA0 PA1 PA5 PA6 PA7 PB13 PB14 PB15 PB6 PB7 PB9 PB8 PB4 PB5 PB0 PB1 PA15 PB3 "
    "PC0 PC1 PA11 PA12 PC12 PD2 PC8 PC9 PC10 PC11 PB10 PB11 PA4 PA8 ";

inline constexpr auto flight = pin_out(flight_board);
inline constexpr auto full = pin_out(full_board);
static_assert(pins_are(first<flight>, flight_pins) && pins_are(first<full>, full_pins));

inline constexpr auto flight_by_index = pin_out_by_index(flight_board);
inline constexpr auto full_by_index = pin_out_by_index(full_board);
static_assert(pins_are(first<flight_by_index>, flight_pins) &&
              pins_are(first<full_by_index>, full_pins));

// fail/pins_clash.cpp has the third board from the table of structs.
inline constexpr auto crowded = pin_out_by_index(crowded_board);
static_assert(names_are(clash<crowded>, "carries_signal", "own_pin", "own_peripheral"));
static_assert(names_are(clash_variables<crowded>, "route[13]", "route[29]", "route[33]",
                        "route[35]"));
