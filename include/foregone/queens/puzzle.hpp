/// N queens with given queens and blocked squares.
#pragma once

#include "board_text.hpp"
#include "row_by_row.hpp"

namespace foregone {
namespace detail {

template <std::size_t N>
class puzzle : public row_by_row<N> {
public:
    constexpr puzzle(const parsed_board& text, std::uint64_t budget)
        : max_nodes{budget}, error{text.error} {
        if (!error && text.size != N) {
            error = {board_fault::wrong_size, 1, (text.size < N ? text.size : N) + 1};
        }
        if (error) return;
        open_.size = N;
        for (std::size_t row = 0; row != N; ++row) {
            // Two given queens in one row leave it no square. Other attacks are the search's to
            // find.
            const std::uint32_t given = text.queens[row];
            open_.in_row[row] = given == 0                   ? this->all & ~text.blocked[row]
                                : (given & (given - 1)) == 0 ? given
                                                             : 0;
        }
    }

    [[nodiscard]] constexpr auto choices(const typename row_by_row<N>::state& s) const {
        return bits(this->free_squares(s) & open_.in_row[s.row]);
    }

    [[nodiscard]] constexpr const open_squares& squares() const {
        if (error && std::is_constant_evaluated()) {
            misuse("foregone: the puzzle's board text is wrong. Its `error` says where and why.");
        }
        return open_;
    }

    friend constexpr open_squares fingerprinted(const puzzle& p) { return p.open_; }

    std::uint64_t max_nodes;
    board_error error;

private:
    open_squares open_{};
};

template <std::size_t>
struct at_row;
template <std::size_t>
struct at_column;

template <board_fault Fault, class Row, class Column>
struct board_text {
    static_assert(Fault != board_fault::several_forms,
                  "foregone: the board text reads as two different boards, as it does with one * "
                  "in each row. Give one "
                  "board, with Q for a queen and X for a blocked square.");
    static_assert(Fault == board_fault::none || Fault == board_fault::several_forms,
                  "foregone: the board text is wrong at this row and column. Write N rows of N "
                  "squares, each Q (queen), X (blocked) or . (open), for N up to 32, or one of the "
                  "other forms in docs/queens.md.");
};

template <std::size_t N>
constexpr const board_error& error_of(const puzzle<N>& text) {
    return text.error;
}

/// A type derived from a puzzle gets the general search, and the same check of its text.
template <class Problem>
    requires requires(const Problem& problem) { error_of(problem); }
struct search_for<Problem> : general_search<Problem> {
    template <purpose Purpose>
    using walk =
        std::conditional_t<std::is_same_v<Problem, puzzle<Problem::max_depth>>,
                           completion_walk<Problem::max_depth, Purpose>, depth_first<Problem>>;

    template <const auto& P>
    static constexpr bool is_fit = !error_of(P);

    template <const auto& P>
    using unfitness =
        board_text<error_of(P).fault, at_row<error_of(P).row>, at_column<error_of(P).column>>;
};

}  // namespace detail

/// The problem of completing a board, in which `Q` is a given queen, `X` is blocked and `.` is
/// open. Solutions are `board<N>` in lexicographic order.
///
/// A wrong text is a compile error in every query. At run time it sets the result's `error`, and
/// the puzzle has no solutions.
template <std::size_t N>
[[nodiscard]] constexpr detail::puzzle<N> queens_puzzle(
    detail::text_view text, std::uint64_t max_nodes = detail::default_max_nodes) {
    return {detail::read_board(text, {N <= max_board_size ? N : 0, true}), max_nodes};
}

}  // namespace foregone
