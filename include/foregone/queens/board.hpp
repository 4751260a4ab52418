/// A board with one queen in each row.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>

namespace foregone {

/// The side of the largest board: a row's squares are the bits of one 32-bit word.
inline constexpr std::size_t max_board_size = 32;

/// `b[row]` is the column of that row's queen, from 0. Boards order lexicographically.
template <std::size_t N>
struct board {
    std::uint8_t columns[N == 0 ? 1 : N];

    constexpr std::uint8_t& operator[](std::size_t row) { return columns[row]; }
    constexpr const std::uint8_t& operator[](std::size_t row) const { return columns[row]; }

    [[nodiscard]] static constexpr std::size_t size() { return N; }
    [[nodiscard]] constexpr const std::uint8_t* begin() const { return columns; }
    [[nodiscard]] constexpr const std::uint8_t* end() const { return columns + N; }

    static constexpr bool compares_by_members = true;
    friend constexpr auto operator<=>(const board&, const board&) = default;
};

/// Whether every queen is on the board and no two attack each other.
template <std::size_t N>
[[nodiscard]] constexpr bool is_solution(const board<N>& b) {
    for (std::size_t row = 0; row != N; ++row) {
        const std::size_t column = b.columns[row];
        if (column >= N) return false;
        for (std::size_t above = 0; above != row; ++above) {
            const std::size_t other = b.columns[above];
            if (other == column || other + above == column + row || other + row == column + above) {
                return false;
            }
        }
    }
    return N != 0;
}

}  // namespace foregone
