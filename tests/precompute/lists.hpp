// Models over lists, for the host.
#pragma once

#include <cstddef>
#include <cstdint>
#include <foregone/constraints.hpp>

inline constexpr auto magic_square = [] {
    using namespace foregone;
    const auto cell = vars<"cell", 25>(between(1, 25));
    const auto line = [=](std::size_t first, std::size_t step) {
        return sum(terms<5>([=](auto k) { return cell[first + step * k]; })) == 65;
    };
    return model(cell, all_different("once"),
                 require("rows", terms<5>([=](auto r) { return line(5 * r, 1); })),
                 require("columns", terms<5>([=](auto c) { return line(c, 5); })),
                 require("diagonals", line(0, 6) && line(4, 4)));
}();

/// It has every kind of term.
inline constexpr auto mixed = [] {
    using namespace foregone;
    const auto start = vars<"start", 4, std::uint8_t>(between(0, 7));
    constexpr int length[] = {2, 1, 3, 1};
    constexpr int price[] = {5, 3, 8, 1, 9, 2, 7, 4};
    constexpr int pairs[][2] = {{0, 2}, {1, 7}, {3, 5}, {6, 0}};
    return model(
        start, require("apart", no_overlap(start, length)),
        require("power", cumulative(start, 2, length, 5)),
        require("banks", bin_packing(start >> 1, length, 4) || distinct(start % 4)),
        require("pair", in_rows(terms(start[0], start[1]), pairs)),
        minimize(sum(at(price, start)) + max(start.map([](auto i, auto t) { return i ^ t; }))),
        output<"mask", std::uint8_t>([](const auto& t) { return 1 << t[0] | 1 << t[3]; }));
}();
inline constexpr auto mixed_twin = mixed;
