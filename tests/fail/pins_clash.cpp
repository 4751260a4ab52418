// expect: these rules clash
// expect: "carries_signal".*"own_pin".*"own_peripheral"
// expect-clang14: "baro".*"sda".*"sd".*"d1".*"compass".*"sda".*"port".*"sda"
// expect: "baro sda".*"sd d1".*"compass sda".*"port sda"
#include "../../examples/pin_boards.hpp"

inline constexpr auto pins = pin_out(crowded_board);
constexpr auto routes = foregone::first<pins>;
