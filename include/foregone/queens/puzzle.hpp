/// N queens with given queens and blocked squares.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "../search/general_search.hpp"
#include "board_text.hpp"
#include "completions.hpp"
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
    static_assert(Fault == board_fault::none,
                  "foregone: the board text is wrong at this row and column. Write N rows of N "
                  "squares, each Q (queen), X (blocked) or . (open), for N up to 32.");
};

template <std::size_t N>
struct search_for<puzzle<N>> : general_search<puzzle<N>> {
    template <purpose Purpose>
    using walk = completion_walk<N, Purpose>;

    template <const auto& P>
    static constexpr bool is_fit = !P.error;

    template <const auto& P>
    using unfitness = board_text<P.error.fault, at_row<P.error.row>, at_column<P.error.column>>;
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
    return {parse_board(text), max_nodes};
}

}  // namespace foregone
