// Gives each signal of a board a pin of the chip.
#pragma once

#include <array>
#include <cstddef>
#include <foregone/model.hpp>
#include <string_view>

#include "stm32f405_pins.hpp"

struct need {
    std::string_view device, kind, signal;
};

// clang-format off
template <std::size_t Size>
constexpr auto pin_out(const std::array<need, Size>& board) {
    using namespace foregone;
    const need* needs = board.data();
    return model(
        vars<"route", Size>(stm32f405rg).labelled([=](auto i) {
            return std::array{needs[i].device, needs[i].signal}; }),
        require_each<"route">("carries_signal", [=](auto i, const route& r) {
            return r.signal == needs[i].signal && r.kind == needs[i].kind; }),
        all_different_by<"route">("own_pin", &route::pin),
        require_pairs<"route">("own_peripheral", [=](auto i, const route& a, auto j, const route& b) {
            return a.kind != b.kind ||
                   (a.instance == b.instance) == (needs[i].device == needs[j].device); }));
}
// clang-format on
