/// The join of docs/queens-method.md for one split of the columns, as a processor does it best and
/// for any size of board.
#pragma once

#include <vector>

#include "../../../queens/board.hpp"
#include "../../../support/intrinsics.hpp"

namespace foregone::detail::host {

template <std::size_t N, bool Wraps>
class split_join {
public:
    /// Calls `visit(top, partners)` for each safe top half that some bottom half completes.
    /// `partners` is a bit set of `words()` words over `bottoms`. On an odd board, the column that
    /// neither has is the middle row's.
    void search(std::uint32_t top, std::uint32_t bottom, const auto& visit) {
        attacks middle{};
        if constexpr (N % 2 != 0) place(middle, half, FOREGONE_DETAIL_LOWEST_BIT(~(top | bottom)));
        bottoms.clear();
        list_bottoms(N - half, bottom, middle);
        index_bottoms();
        join_tops(half - 1, top, middle, visit);
    }

    [[nodiscard]] std::size_t words() const { return (bottoms.size() + 63) / 64; }

    /// Only their lower rows count.
    std::vector<board<N>> bottoms;

    static constexpr std::size_t half = N / 2;

private:
    static constexpr std::size_t diagonals = 2 * N;  ///< In each direction.

    /// The diagonals that are taken.
    struct attacks {
        std::uint64_t falling, rising;
    };

    static constexpr std::size_t falling_at(std::size_t row, std::size_t column) {
        return Wraps ? (N - 1 - row + column) % N : N - 1 - row + column;
    }
    static constexpr std::size_t rising_at(std::size_t row, std::size_t column) {
        return Wraps ? (row + column) % N : row + column;
    }

    static std::uint32_t safe_in(std::size_t row, std::uint32_t columns, attacks taken) {
        return columns &
               ~static_cast<std::uint32_t>(taken.falling >> (N - 1 - row) | taken.rising >> row);
    }

    /// On a torus, a diagonal is taken in both of its parts.
    std::size_t place(attacks& taken, std::size_t row, int at) {
        constexpr std::uint64_t parts = Wraps ? std::uint64_t{1} << N | 1 : 1;
        const auto column = static_cast<std::size_t>(at);
        taken.falling |= parts << falling_at(row, column);
        taken.rising |= parts << rising_at(row, column);
        return queens_[row] = static_cast<std::uint8_t>(column);
    }

    void list_bottoms(std::size_t row, std::uint32_t columns, attacks above) {
        if (row == N) return bottoms.push_back(queens_);
        for (std::uint32_t open = safe_in(row, columns, above); open != 0; open &= open - 1) {
            attacks taken = above;
            const std::size_t column = place(taken, row, FOREGONE_DETAIL_LOWEST_BIT(open));
            list_bottoms(row + 1, columns ^ 1U << column, taken);
        }
    }

    void index_bottoms() {
        const std::size_t width = words();
        users_.assign(2 * diagonals * width, 0);
        partners_.assign((half + 1) * width, 0);
        for (std::size_t i = 0; i != bottoms.size(); ++i) {
            const std::uint64_t bit = std::uint64_t{1} << i % 64;
            const std::uint8_t* const columns = bottoms.data()[i].columns;
            std::uint64_t* const users = users_.data() + i / 64;
            partners_.data()[half * width + i / 64] |= bit;
            for (std::size_t row = N - half; row != N; ++row) {
                users[falling_at(row, columns[row]) * width] |= bit;
                users[(diagonals + rising_at(row, columns[row])) * width] |= bit;
            }
        }
    }

    /// Goes from the middle outward, since the nearest rows rule out the most bottoms. Tops that
    /// begin alike share the work, and end when no bottom is left.
    void join_tops(std::size_t row, std::uint32_t columns, attacks below, const auto& visit) {
        const std::size_t width = words();
        std::uint64_t* const left = partners_.data() + row * width;
        const std::uint64_t* const before = left + width;
        for (std::uint32_t open = safe_in(row, columns, below); open != 0; open &= open - 1) {
            attacks taken = below;
            const std::size_t column = place(taken, row, FOREGONE_DETAIL_LOWEST_BIT(open));
            const std::uint64_t* const falling = users_.data() + falling_at(row, column) * width;
            const std::uint64_t* const rising =
                users_.data() + (diagonals + rising_at(row, column)) * width;
            std::uint64_t any = 0;
            for (std::size_t w = 0; w != width; ++w)
                any |= left[w] = before[w] & ~(falling[w] | rising[w]);
            if (any == 0) continue;
            if (row == 0) {
                visit(queens_, left);
            } else {
                join_tops(row - 1, columns ^ 1U << column, taken, visit);
            }
        }
    }

    board<N> queens_{};
    std::vector<std::uint64_t> users_;     ///< For each diagonal, the bottoms that take it.
    std::vector<std::uint64_t> partners_;  ///< For each row, those that the top so far leaves.
};

}  // namespace foregone::detail::host
