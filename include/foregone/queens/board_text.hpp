/// Reads a board as people type or paste it. The format is in docs/queens.md.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>

#include "board.hpp"
#include "board_error.hpp"

namespace foregone {

/// The longest board text, in bytes.
inline constexpr std::size_t max_board_text = 16384;

/// Bit c of a row's mask is the square in column c. Only `error` counts when that is set.
struct parsed_board {
    std::size_t size = 0;
    std::uint32_t queens[max_board_size]{};
    std::uint32_t blocked[max_board_size]{};
    board_error error{};
};

namespace detail {

/// What std::string_view would be, if including it did not take as long as solving 8 queens.
struct text_view {
    const char* data;
    std::size_t size = 0;

    // NOLINTBEGIN(google-explicit-constructor): it stands in for any string.
    constexpr text_view(const char* text) : data{text} {
        while (size <= max_board_text && text[size] != '\0') ++size;
    }

    template <class Text>
        requires requires(const Text& text) {
            { text.data() } -> std::convertible_to<const char*>;
            text.size();
        }
    constexpr text_view(const Text& text) : data{text.data()}, size{text.size()} {}
    // NOLINTEND(google-explicit-constructor)
};

class board_reader {
public:
    constexpr explicit board_reader(text_view text) : text_{text} {}

    constexpr parsed_board read() {
        if (text_.size > max_board_text) return {.error = {board_fault::text_too_long, 1, 1}};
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

private:
    static constexpr bool is_square(char c) {
        return c == '.' || c == 'Q' || c == 'q' || c == 'X' || c == 'x';
    }
    static constexpr bool is_separator(char c) { return c == ',' || c == ';'; }
    static constexpr bool is_layout(char c) {
        for (const char layout : " \t\xC2\xA0,;/[]\"") {
            if (c == layout) return true;
        }
        return false;
    }

    constexpr void read_line() {
        const std::size_t start = next_;
        end_ = start;
        while (end_ != text_.size && text_.data[end_] != '\n' && text_.data[end_] != '\r') ++end_;

        for (bool spaced = true; next_ != end_ && !board_.error;) {
            const char c = text_.data[next_];
            if (c == '#' && (spaced || column_ == 0)) break;
            spaced = skip(" ") || skip("\t") || skip("\xC2\xA0");  // The last is a no-break space.
            if (!spaced) take(text_.data[next_++]);
        }
        end_row();

        // A title cannot pass for a row: the lines after it must still make a square.
        if (board_.error && board_.size == 0 && is_mostly_words(start)) {
            if (!title_) title_ = board_.error;
            board_ = {};
            column_ = 0;
        }
        next_ = end_ == text_.size ? end_ : end_ + 1;
    }

    constexpr void take(char c) {
        if (is_square(c)) {
            add_square(c);
        } else if (is_separator(c)) {
            empty_cell_ = empty_cell_ || !cell_filled_;
            cell_filled_ = false;
        } else if (c == '/' || c == '[' || c == ']' || c == '`') {
            end_row();
        } else if (c == '"') {
            quote();
        } else {
            const bool ascii = static_cast<unsigned char>(c) < 0x80 && c != '\0';
            fail(ascii ? board_fault::unknown_character : board_fault::not_ascii);
        }
    }

    constexpr void add_square(char c) {
        if (empty_cell_) return fail(board_fault::empty_cell);
        if (board_.size != 0 && row_ == board_.size) return fail(board_fault::too_many_rows);
        if (board_.size != 0 && column_ == board_.size) return fail(board_fault::row_too_long);
        if (column_ == max_board_size) return fail(board_fault::larger_than_32);
        const std::uint32_t square = std::uint32_t{1} << column_++;
        if (c == 'Q' || c == 'q') board_.queens[row_] |= square;
        if (c == 'X' || c == 'x') board_.blocked[row_] |= square;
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
        empty_cell_ = cell_filled_ = quoted_ = false;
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
        std::size_t at = next_;
        for (; *bytes != '\0'; ++bytes, ++at) {
            if (at == text_.size || text_.data[at] != *bytes) return false;
        }
        next_ = at;
        return true;
    }

    constexpr void fail(board_fault fault) {
        if (!board_.error) board_.error = {fault, row_ + 1, column_ + 1};
    }

    text_view text_;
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

}  // namespace detail

/// Reads a board of any size, from a C string or anything with `data()` and `size()`.
[[nodiscard]] constexpr parsed_board parse_board(detail::text_view text) {
    return detail::board_reader{text}.read();
}

}  // namespace foregone
