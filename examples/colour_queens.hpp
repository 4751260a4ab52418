// One queen in each row, column and colour, and no two touching, even diagonally. A board is its
// rows of letters, one for each colour, with a '/' after each row but the last.
#pragma once

#include <cstddef>
#include <cstdint>
#include <foregone/model.hpp>

// clang-format off
template <std::size_t Size>
constexpr auto colour_queens(const char (&board)[Size * (Size + 1)]) {
    using namespace foregone;
    constexpr auto side = static_cast<std::int64_t>(Size);
    return model(
        vars<"column", Size, std::uint8_t>(between(0, side - 1)),
        all_different<"column">("columns"),
        all_different_by<"column">("colours", [text = +board](auto row, auto column) {
            return text[row * (side + 1) + column]; }),
        require_pairs<"column">("apart", [](auto i, auto a, auto j, auto b) {
            return j - i > 1 || a - b > 1 || b - a > 1; }));
}
// clang-format on
