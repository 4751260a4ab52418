/// What can be wrong with a board text.
#pragma once

#include <cstddef>
#include <cstdint>

namespace foregone {

enum class board_fault : std::uint8_t {
    none,
    text_too_long,
    no_squares,
    unknown_character,
    not_ascii,
    empty_cell,
    row_too_short,
    row_too_long,
    too_few_rows,
    too_many_rows,
    larger_than_32,
    wrong_size,
    rank_length,
    not_a_square,
    off_the_board,
    unknown_origin,
    several_forms,
};

/// What is wrong with a board text, and at which square. Rows and columns count from 1. In a list
/// of chess squares or of pairs, the column is the place in the list.
struct board_error {
    board_fault fault = board_fault::none;
    std::size_t row = 0;
    std::size_t column = 0;

    constexpr explicit operator bool() const { return fault != board_fault::none; }
    friend constexpr bool operator==(const board_error&, const board_error&) = default;

    [[nodiscard]] constexpr const char* message() const {
        switch (fault) {
            case board_fault::none:
                break;
            case board_fault::text_too_long:
                return "the text is longer than 16384 bytes, the limit for one board";
            case board_fault::no_squares:
                return "the text has no squares; write rows of Q, X and .";
            case board_fault::unknown_character:
                return "unknown character; write Q (queen), X (blocked) or . (open)";
            case board_fault::not_ascii:
                return "unknown character outside ASCII; write Q, X or . and save as UTF-8";
            case board_fault::empty_cell:
                return "an empty cell between separators; write . for an open square";
            case board_fault::row_too_short:
                return "the row is shorter than the first row";
            case board_fault::row_too_long:
                return "the row is longer than the first row";
            case board_fault::too_few_rows:
                return "a row is missing; a board has as many rows as columns";
            case board_fault::too_many_rows:
                return "one row too many; give one board, with as many rows as columns";
            case board_fault::larger_than_32:
                return "the board is larger than 32 x 32";
            case board_fault::wrong_size:
                return "the board's size is not the N of queens_puzzle<N>";
            case board_fault::rank_length:
                return "this rank of the FEN does not have as many squares as there are ranks";
            case board_fault::not_a_square:
                return "this item is no chess square; write only squares such as e7 or Qb2";
            case board_fault::off_the_board:
                return "this item is off the board; N rows or columns go from 0 to N - 1 or from 1 "
                       "to N, "
                       "and N is 8 unless the list or the puzzle has another size";
            case board_fault::unknown_origin:
                return "these numbers have neither a 0 nor an N, so they may count from 0 or from "
                       "1";
            case board_fault::several_forms:
                return "the text reads as two different boards, as it does with one * in each row; "
                       "give one board, with Q for a queen and X for a blocked square";
        }
        return "no error";
    }
};

}  // namespace foregone
