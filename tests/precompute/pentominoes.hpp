// The tilings of a 3 x 20 box by the twelve pentominoes, as an exact cover.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <foregone/constraints.hpp>
#include <string_view>

namespace pentominoes {

/// The 60 squares of a 3 x 20 box, column by column, and then the 12 pieces.
inline constexpr std::size_t things = 72;
inline constexpr std::size_t most_ways = 220;

/// For each thing, the placements that use it. Placement 0 is none, and fills the lists up.
struct cover {
    std::array<std::array<std::uint16_t, most_ways>, things> ways;
    std::size_t placements = 1;
};

inline constexpr std::string_view pieces[] = {
    ".##/##./.#.", "#####",       "####/#...",   "##../.###",   "##/##/#.",  "###/.#./.#.",
    "#.#/###",     "#../#../###", "#../##./.##", ".#./###/.#.", "####/.#..", "##./.#./.##"};

/// A piece turned one of 8 ways, as bits of three to a column, or 0 if it is too tall.
constexpr std::uint64_t shape_of(std::string_view piece, int turn) {
    int xs[5]{};
    int ys[5]{};
    for (int k = 0, x = 0, y = 0; const char square : piece) {
        if (square == '#')
            xs[k] = ((turn & 4) != 0 ? y : x) * ((turn & 1) != 0 ? -1 : 1),
            ys[k] = ((turn & 4) != 0 ? x : y) * ((turn & 2) != 0 ? -1 : 1), ++k;
        square == '/' ? (x = 0, ++y) : ++x;
    }
    std::uint64_t shape = 0;
    for (int k = 0, left = *std::min_element(xs, xs + 5), top = *std::min_element(ys, ys + 5);
         k != 5; ++k) {
        if (ys[k] - top > 2) return 0;
        shape |= std::uint64_t{1} << (3 * (xs[k] - left) + ys[k] - top);
    }
    return shape;
}

inline constexpr cover box = [] {
    constexpr std::uint64_t bottom_row = 0'44444'44444'44444'44444;
    std::uint64_t shapes[12][8]{};
    for (std::size_t piece = 0; piece != 12; ++piece)
        for (int turn = 0; turn != 8; ++turn)
            if (const auto shape = shape_of(pieces[piece], turn);
                std::count(shapes[piece], shapes[piece] + 8, shape) == 0)
                shapes[piece][turn] = shape;
    cover all{};
    std::size_t used[things]{};
    for (int column = 0; column != 20; ++column)
        for (std::size_t piece = 0; piece != 12; ++piece)
            for (std::uint64_t shape : shapes[piece])
                for (; shape != 0 && shape >> (60 - 3 * column) == 0;
                     shape = (shape & bottom_row) != 0 ? 0 : 2 * shape) {
                    const auto placement = static_cast<std::uint16_t>(all.placements++);
                    all.ways[60 + piece][used[60 + piece]++] = placement;
                    for (std::uint64_t rest = shape << 3 * column; rest != 0; rest &= rest - 1) {
                        const auto square = static_cast<std::size_t>(std::countr_zero(rest));
                        all.ways[square][used[square]++] = placement;
                    }
                }
    return all;
}();

inline constexpr auto tilings = [] {
    using namespace foregone;
    const auto use = vars<"use", box.placements, std::uint8_t>(between(0, 1));
    return model(
        use, require("none", use[0] == 0),
        require("once", terms<things>([=](auto thing) {
                    return sum(terms<most_ways>([=, ways = box.ways[thing].data()](auto k) {
                               return use[ways[k]];
                           })) == 1;
                })));
}();

}  // namespace pentominoes
