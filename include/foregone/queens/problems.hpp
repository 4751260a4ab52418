/// N queens on an empty board: all solutions, the distinct ones, and those of the torus.
#pragma once

#include "row_by_row.hpp"
#include "symmetry.hpp"
#include "unpack.hpp"

namespace foregone {
namespace detail {

template <std::size_t N, variant Variant>
struct queens_problem : row_by_row<N, Variant == variant::toroidal> {
    using base = row_by_row<N, Variant == variant::toroidal>;

    [[nodiscard]] static constexpr bool done(const typename base::state& s) {
        if constexpr (Variant == variant::distinct) {
            return base::done(s) && canonical(s.queens) == s.queens;
        } else {
            return base::done(s);
        }
    }

    /// Squares that hold the least solution, if there is any. That one is the least of its class
    /// too, and on a torus it has been shifted to column 0.
    [[nodiscard]] static constexpr open_squares squares() {
        open_squares open{.size = N, .wraps = Variant == variant::toroidal};
        for (std::size_t row = 0; row != N; ++row) open.in_row[row] = base::all;
        if (open.wraps) open.in_row[0] = 1;
        return open;
    }

    friend constexpr std::array<std::size_t, 2> fingerprinted(const queens_problem& /*problem*/) {
        return {N, static_cast<std::size_t>(Variant)};
    }
};

inline constexpr std::size_t smallest_tuned = 4;
inline constexpr std::size_t largest_table = 13;

/// Distinct and toroidal boards are sifted one by one. Plain ones are counted a block at a time,
/// and only the widest block fits a shape of 16 columns into one evaluation.
template <variant Variant>
inline constexpr std::size_t largest_count = Variant != variant::plain ? 14
                                             : block_bits < 1024       ? 15
                                                                       : 16;

template <std::size_t N>
struct queens_table_too_large {
    static_assert(N <= largest_table,
                  "foregone: the compiler builds queens tables up to N = 13. Use count<P>, "
                  "first<P>, or CMake's foregone_precompute.");
};

template <std::size_t N>
struct queens_count_too_large {
    static_assert(N == 0,
                  "foregone: the compiler counts queens up to N = 15, and distinct or toroidal "
                  "ones up to 14. Use solvable<P>, first<P>, or CMake's foregone_precompute.");
};

/// Past this, a 16-bit `size_t` can hold neither the count nor the size of the search's arrays.
inline constexpr std::size_t largest_on_16_bits = 12;

template <std::size_t N>
concept within_size_t = SIZE_MAX > UINT16_MAX || N <= largest_on_16_bits;

template <std::size_t N>
struct queens_past_size_t {
    static_assert(within_size_t<N>,
                  "foregone: with a 16-bit size_t, queens have counts and tables up to N = 12. Use "
                  "first<P>, or a smaller board.");
};

/// A count that may have a table keeps its words, so that the two share one search.
template <word N, variant Variant>
inline constexpr word tuned_count = [] {
    if constexpr (Variant == variant::plain && N > largest_table) {
        return tally_boards<N>(indices<batch_count<N>>{});
    } else {
        return boards_kept<N, Variant>;
    }
}();

template <std::size_t N, variant Variant>
    requires(N >= smallest_tuned && N <= max_board_size)
struct search_for<queens_problem<N, Variant>> : general_search<queens_problem<N, Variant>> {
    /// Row by row, the first board for N = 30 takes 56 million nodes.
    template <purpose Purpose>
    using walk =
        std::conditional_t<Purpose == purpose::first || Purpose == purpose::any,
                           completion_walk<N, Purpose>, depth_first<queens_problem<N, Variant>>>;

    template <const auto& P>
    static constexpr std::size_t count() {
        if constexpr (!within_size_t<N>) {
            using error [[maybe_unused]] = raised<sizeof(queens_past_size_t<N>)>;
            return 0;
        } else if constexpr (N > largest_count<Variant>) {
            using error [[maybe_unused]] = raised<sizeof(queens_count_too_large<N>)>;
            return 0;
        } else {
            return static_cast<std::size_t>(tuned_count<N, Variant>);
        }
    }

    template <const auto& P>
    static constexpr bool counted() {
        return within_size_t<N> && N <= largest_count<Variant>;
    }

    template <const auto& P>
    static constexpr auto table() {
        if constexpr (!within_size_t<N>) {
            using error [[maybe_unused]] = raised<sizeof(queens_past_size_t<N>)>;
            return std::array<board<N>, 1>{};
        } else if constexpr (N > largest_table) {
            using error [[maybe_unused]] = raised<sizeof(queens_table_too_large<N>)>;
            return std::array<board<N>, 1>{};
        } else if constexpr (unpacker<N, Variant>::by_lanes) {
            using whole = std::array<board<N>, count<P>()>;
            word start = 0;
            return __builtin_bit_cast(
                whole, (lane_unpacker<N, count<P>() / 2>::unpack(sorted_words<N, Variant>, start)));
        } else if constexpr (unpacker<N, Variant>::by_words) {
            using whole = std::array<board<N>, count<P>()>;
            constexpr indices<std::extent_v<decltype(wide_board<N>::tail)>> units;
            word start = 0;
            return __builtin_bit_cast(whole, (unpacker<N, Variant>::wide_boards(start, units)));
        } else {
            std::array<board<N>, count<P>()> boards{};
            unpacker<N, Variant>::fill(boards.data());
            return boards;
        }
    }

    /// For `packed`, which would otherwise take the table apart again.
    using packing =
        std::conditional_t<within_size_t<N> && N <= largest_table, unpacker<N, Variant>, void>;
};

/// A board that is too large has had its error.
template <std::size_t N, variant Variant>
    requires(N > max_board_size)
struct search_for<queens_problem<N, Variant>> : general_search<queens_problem<N, Variant>> {
    template <const auto& P>
    static constexpr bool is_fit = false;

    template <const auto& P>
    using unfitness = std::false_type;
};

}  // namespace detail

/// N queens, for N from 0 to 32. Solutions are `board<N>` in lexicographic order; N = 0 has none.
template <std::size_t N>
inline constexpr detail::queens_problem<N, detail::variant::plain> queens{};

/// The least board of each class under rotation and reflection, in order.
template <std::size_t N>
inline constexpr detail::queens_problem<N, detail::variant::distinct> distinct_queens{};

/// N queens on a board whose diagonals wrap round.
template <std::size_t N>
inline constexpr detail::queens_problem<N, detail::variant::toroidal> toroidal_queens{};

}  // namespace foregone
