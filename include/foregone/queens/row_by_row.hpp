/// The plain bitmask search, which makes every kind of queens an ordinary problem.
#pragma once

#include "../problem/bits.hpp"
#include "completions.hpp"

namespace foregone::detail {

template <std::size_t N>
struct board_size {
    static_assert(N <= max_board_size,
                  "foregone: a board has at most 32 rows. Use N from 0 to 32.");
};

template <std::size_t N, bool Wraps = false>
struct row_by_row {
    using error = raised<sizeof(board_size<N>)>;

    struct state {
        board<N> queens;
        std::size_t row;
        /// The squares of this row that are attacked from above, the left and the right.
        std::uint32_t columns, falling, rising;
    };
    static constexpr std::size_t max_depth = N;

    [[nodiscard]] static constexpr state start() { return {}; }

    [[nodiscard]] static constexpr auto choices(const state& s) { return bits(free_squares(s)); }

    static constexpr void choose(state& s, int column) {
        const std::uint32_t square = std::uint32_t{1} << column;
        const std::uint32_t falling = s.falling | square;
        const std::uint32_t rising = s.rising | square;
        s.queens.columns[s.row++] = static_cast<std::uint8_t>(column);
        s.columns |= square;
        s.falling = (falling << 1 | (Wraps ? falling >> last : 0)) & all;
        s.rising = (rising >> 1 | (Wraps ? rising << last : 0)) & all;
    }

    [[nodiscard]] static constexpr bool done(const state& s) { return N != 0 && s.row == N; }

    [[nodiscard]] static constexpr board<N> solution(const state& s) { return s.queens; }

protected:
    static constexpr std::uint32_t all = low_bits(N <= max_board_size ? N : 0);
    static constexpr std::size_t last = N == 0 ? 0 : N - 1;

    static constexpr std::uint32_t free_squares(const state& s) {
        return all & ~(s.columns | s.falling | s.rising);
    }
};

}  // namespace foregone::detail
