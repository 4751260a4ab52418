// Searches that choose from tables, and one clock tree, all written with lambdas.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <foregone/model.hpp>
#include <iterator>

#include "../../examples/colour_queens.hpp"
#include "../../examples/pin_boards.hpp"
#include "../../examples/sudoku.hpp"

namespace assignments {

using namespace foregone;

/// `pin_out` with nothing but what version 1.0.0 has.
template <std::size_t Size>
constexpr auto pin_out_by_index(const std::array<need, Size>& board) {
    const need* needs = board.data();
    return model(vars<"route", Size, std::uint8_t>(between(0, std::size(stm32f405rg) - 1)),
                 require_each<"route">("carries_signal",
                                       [=](auto i, auto r) {
                                           return stm32f405rg[r].kind == needs[i].kind &&
                                                  stm32f405rg[r].signal == needs[i].signal;
                                       }),
                 require_pairs<"route">("own_pin",
                                        [](auto, auto a, auto, auto b) {
                                            return stm32f405rg[a].pin != stm32f405rg[b].pin;
                                        }),
                 require_pairs<"route">("own_peripheral", [=](auto i, auto a, auto j, auto b) {
                     return needs[i].kind != needs[j].kind ||
                            (stm32f405rg[a].instance == stm32f405rg[b].instance) ==
                                (needs[i].device == needs[j].device);
                 }));
}

constexpr auto clock_tree(std::int64_t crystal) {
    constexpr std::int64_t mhz = 1'000'000;
    const auto limit = [=](std::int64_t top) {
        return [=](auto m, auto n, auto p, auto ahb, auto apb) {
            return crystal * n <= top * m * p * ahb * apb;
        };
    };
    const auto itself = [](auto value) { return value; };
    return model(
        var<"M">(between(2, 63)), var<"N">(between(50, 432)), var<"P">(one_of(2, 4, 6, 8)),
        var<"Q">(between(2, 15)), var<"ahb">(one_of(1, 2, 4, 8, 16, 64, 128, 256, 512)),
        var<"apb1">(one_of(1, 2, 4, 8, 16)), var<"apb2">(one_of(1, 2, 4, 8, 16)),
        var<"wait">(between(0, 7)),
        require<"M">("pll_input",
                     [=](auto m) { return mhz * m <= crystal && crystal <= 2 * mhz * m; }),
        require<"M", "N">("vco",
                          [=](auto m, auto n) {
                              return 100 * mhz * m <= crystal * n && crystal * n <= 432 * mhz * m;
                          }),
        require<"M", "N", "P">(
            "sys_max", [=](auto m, auto n, auto p) { return crystal * n <= 168 * mhz * m * p; }),
        require<"M", "N", "Q">(
            "usb", [=](auto m, auto n, auto q) { return crystal * n == 48 * mhz * m * q; }),
        require<"M", "N", "P", "ahb", "apb1">("apb1_max", limit(42 * mhz)),
        require<"M", "N", "P", "ahb", "apb2">("apb2_max", limit(84 * mhz)),
        require<"M", "N", "P", "ahb", "wait">(
            "flash", [=](auto m, auto n, auto p, auto ahb,
                         auto wait) { return crystal * n <= 30 * mhz * (wait + 1) * m * p * ahb; }),
        maximize<"M", "N", "P">([](auto m, auto n, auto p) { return fraction(n, m * p); }),
        minimize<"ahb">(itself), minimize<"apb1">(itself), minimize<"apb2">(itself),
        minimize<"wait">(itself));
}

template <std::size_t Count>
constexpr auto pigeons(int holes) {
    return model(vars<"pigeon", Count>(between(1, holes)), all_different("own_hole"));
}

/// Arto Inkala's puzzle of 2012.
inline constexpr std::string_view hard_sudoku =
    "8........"
    "..36....."
    ".7..9.2.."
    ".5...7..."
    "....457.."
    "...1...3."
    "..1....68"
    "..85...1."
    ".9....4..";

/// Forward checking takes 20,435 nodes to count its 655 solutions.
inline constexpr char loose_colours[] =
    "BBAAAAAAAAA/BAAAAAAAAAA/BCCCCCCAAAE/CCDDCCCFEEE/CDDCCCCFEEE/FFFFFFFFEEE/"
    "KFFFFFFFGEE/KIFFHHHFEEE/KIKKKHFFJJJ/KKKKKKJJJJJ/KKKKKJJJJJJ";

}  // namespace assignments
