/// Reads a board that is drawn square by square.
#pragma once

#include "parsed_board.hpp"

namespace foregone::detail {

struct grid_style {
    char open =
        '.';  ///< A space means cells between bars, where any sign for an open square will do.
    char queen = 'q';
    /// Beyond format version 1: braces, bars, and lines of words after the board.
    bool lenient = true;
    char blocked = 'x';  ///< Beside X.
};

class grid_reader {
public:
    constexpr grid_reader(text_view text, grid_style style) : text_{text}, style_{style} {}

    constexpr reading read() {
        const parsed_board board = read_board();
        return {board, has_own_sign_ ? taken_ : 0};
    }

private:
    constexpr parsed_board read_board() {
        skip("\xEF\xBB\xBF");
        while (next_ != text_.size && !board_.error) read_line();
        if (board_.error) return board_;
        if (board_.size == 0 && title_) {
            board_.error = title_;
        } else if (board_.size == 0) {
            fail(board_fault::no_squares);
        } else if (row_ < board_.size) {
            fail(board_fault::too_few_rows);
        }
        return board_;
    }

    [[nodiscard]] constexpr bool is_blocked(char c) const {
        return c == 'X' || c == 'x' || c == style_.blocked;
    }
    [[nodiscard]] constexpr bool is_square(char c) const {
        return c == style_.open || is_blocked(c) || lower_case(c) == style_.queen ||
               (style_.open == ' ' && is_among(c, "._-0"));
    }
    [[nodiscard]] constexpr bool is_layout(char c) const {
        return is_among(c, " \t\xC2\xA0,;/[]\"") || (style_.lenient && is_among(c, "{}()|'"));
    }

    constexpr void read_line() {
        const std::size_t start = next_;
        end_ = start;
        while (end_ != text_.size && text_.data[end_] != '\n' && text_.data[end_] != '\r') ++end_;

        if (style_.open == ' ' && is_ruled_line()) next_ = end_;
        const bool complete = board_.size != 0 && row_ == board_.size;

        for (bool spaced = true; next_ != end_ && !board_.error;) {
            const char c = text_.data[next_];
            if (c == '#' && (spaced || column_ == 0)) break;
            // The last is a no-break space.
            spaced = c == ' ' || c == '\t' ? (++next_, true) : c == '\xC2' && skip("\xC2\xA0");
            if (!spaced) take(text_.data[next_++]);
        }
        end_row();

        // A title cannot pass for a row: the lines after it must still make a square.
        if (board_.error && board_.size == 0 && is_mostly_words(start)) {
            if (!title_) title_ = board_.error;
            board_ = {};
            column_ = taken_ = 0;
            has_own_sign_ = false;
        } else if (board_.error && complete && style_.lenient && is_mostly_words(start)) {
            board_.error = {};
        }
        next_ = end_ == text_.size ? end_ : end_ + 1;
    }

    constexpr void take(char c) {
        if (style_.open == ' ' && c != '`') {
            take_in_bars(c);
        } else if (is_square(c)) {
            add_square(c);
        } else if (c == '|' && style_.lenient && column_ == 0 && !barred_) {
            barred_ = true;
        } else if (c == ',' || c == ';' || (c == '|' && style_.lenient)) {
            empty_cell_ = empty_cell_ || !cell_filled_;
            cell_filled_ = false;
        } else if (c == '/' || c == '[' || c == ']' || c == '`' ||
                   (style_.lenient && is_among(c, "{}()"))) {
            end_row();
        } else if (c == '"' || (c == '\'' && style_.lenient)) {
            quote();
        } else {
            fail(fault_of_character(c));
        }
    }

    /// A row begins and ends with a bar, and a cell with nothing in it is open.
    constexpr void take_in_bars(char c) {
        if (c == '|') {
            if (barred_ && !cell_filled_) add_square(' ');
            barred_ = true;
            cell_filled_ = false;
        } else if (barred_ && !cell_filled_ && is_square(c)) {
            add_square(c);
        } else {
            fail(fault_of_character(c));
        }
    }

    /// Such as +---+---+, or Markdown's |---|---|.
    [[nodiscard]] constexpr bool is_ruled_line() const {
        bool ruled = false;
        for (std::size_t at = next_; at != end_; ++at) {
            const char c = text_.data[at];
            if (!is_among(c, " \t|+-=:")) return false;
            ruled = ruled || c == '+' || (c == '-' && at != next_ && text_.data[at - 1] == '-') ||
                    c == '=';
        }
        return ruled;
    }

    constexpr void add_square(char c) {
        if (empty_cell_) return fail(board_fault::empty_cell);
        if (board_.size != 0 && row_ == board_.size) return fail(board_fault::too_many_rows);
        if (board_.size != 0 && column_ == board_.size) return fail(board_fault::row_too_long);
        if (column_ == max_board_size) return fail(board_fault::larger_than_32);
        const std::uint32_t square = std::uint32_t{1} << column_++;
        ++taken_;
        has_own_sign_ = has_own_sign_ || c == style_.open || barred_;
        if (lower_case(c) == style_.queen) board_.queens[row_] |= square;
        if (is_blocked(c)) board_.blocked[row_] |= square;
        cell_filled_ = true;
    }

    /// Quotes hold a row in JSON, and a single square in a spreadsheet's CSV.
    constexpr void quote() {
        if (quoted_ && column_ > quoted_from_ + 1) return end_row();
        if (column_ == 0) empty_cell_ = false;  // That comma stood between two rows.
        quoted_ = !quoted_;
        quoted_from_ = column_;
    }

    constexpr void end_row() {
        empty_cell_ = cell_filled_ = quoted_ = barred_ = false;
        if (column_ == 0 || board_.error) return;
        if (column_ < board_.size) return fail(board_fault::row_too_short);
        board_.size = column_;
        column_ = 0;
        ++row_;
    }

    [[nodiscard]] constexpr bool is_mostly_words(std::size_t from) const {
        std::size_t squares = 0;
        std::size_t others = 0;
        for (; from != end_ && text_.data[from] != '#'; ++from) {
            const char c = text_.data[from];
            if (!is_layout(c)) ++(is_square(c) ? squares : others);
        }
        return others > squares;
    }

    constexpr bool skip(const char* bytes) {
        const char* at = text_.data + next_;
        return detail::skip(at, text_.data + text_.size, bytes) &&
               (next_ = static_cast<std::size_t>(at - text_.data), true);
    }

    constexpr void fail(board_fault fault) {
        if (!board_.error) board_.error = {fault, row_ + 1, column_ + 1};
    }

    text_view text_;
    grid_style style_;
    std::size_t taken_ = 0;
    bool has_own_sign_ = false;  ///< Something has shown that the style is the right one.
    bool barred_ = false;        ///< The row began with a bar.
    std::size_t next_ = 0;
    std::size_t end_ = 0;  ///< Of the current line.
    parsed_board board_{};
    board_error title_{};  ///< Why the first skipped line was not a row.
    std::size_t row_ = 0;
    std::size_t column_ = 0;
    std::size_t quoted_from_ = 0;
    bool quoted_ = false;
    bool cell_filled_ = false;
    bool empty_cell_ = false;
};

}  // namespace foregone::detail
