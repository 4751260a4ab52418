/// The eight rotations and reflections of a board.
#pragma once

#include <array>

#include "../support/errors.hpp"
#include "board.hpp"

namespace foregone {

/// As seen with row 0 at the top and column 0 at the left. Rotations are clockwise.
///
/// A value's bits say what to do, in this order: 4 swaps rows with columns, 2 reverses the rows,
/// and 1 reverses the columns.
enum class symmetry : std::uint8_t {
    identity = 0,
    flip_left_right = 1,
    flip_top_bottom = 2,
    rotate_180 = 3,
    transpose = 4,
    rotate_90 = 5,
    rotate_270 = 6,
    anti_transpose = 7,
};

inline constexpr std::array<symmetry, 8> symmetries{
    symmetry::identity,   symmetry::flip_left_right, symmetry::flip_top_bottom,
    symmetry::rotate_180, symmetry::transpose,       symmetry::rotate_90,
    symmetry::rotate_270, symmetry::anti_transpose};

/// The image of `b`, which must have one queen in each column, as every solution has.
template <std::size_t N>
[[nodiscard]] constexpr board<N> transform(const board<N>& b, symmetry how) {
    const auto steps = static_cast<unsigned>(how);
    board<N> image{};
    std::uint32_t taken = 0;
    for (std::size_t from = 0; from != N; ++from) {
        const std::size_t queen = b.columns[from];
        if (queen >= N || (taken >> queen & 1U) != 0) {
            detail::misuse("foregone: only a board with one queen in each column can be turned.");
        }
        taken |= std::uint32_t{1} << queen;
        const std::size_t row = (steps & 4U) != 0 ? queen : from;
        const std::size_t column = (steps & 4U) != 0 ? from : queen;
        image.columns[(steps & 2U) != 0 ? N - 1 - row : row] =
            static_cast<std::uint8_t>((steps & 1U) != 0 ? N - 1 - column : column);
    }
    return image;
}

/// The least of the eight images of `b`.
template <std::size_t N>
[[nodiscard]] constexpr board<N> canonical(const board<N>& b) {
    board<N> least = b;
    for (const symmetry how : symmetries) {
        if (const board<N> image = transform(b, how); image < least) least = image;
    }
    return least;
}

}  // namespace foregone
