/// Reads a board that is written as a list: FEN, chess squares, or the column of each row's queen.
#pragma once

#include <cstddef>
#include <cstdint>

#include "board.hpp"
#include "board_error.hpp"
#include "parsed_board.hpp"

namespace foregone::detail {

/// The items of a text: what stands between spaces, punctuation and brackets. It leaves out
/// comments and lines of prose, which are titles and summaries.
class item_list {
public:
    struct item {
        const char* begin = nullptr;
        const char* end = nullptr;
        bool starts_line = false;

        constexpr explicit operator bool() const { return begin != end; }
    };

    /// A text with nothing but prose is read from its last colon, as in "Solution: 1 3 0 2".
    constexpr explicit item_list(text_view text) : at_{text.data}, end_{text.data + text.size} {
        const char* const start = at_;
        const bool only_prose = !next();
        at_ = line_end_ = start;
        skipped_a_square_ = false;
        for (const char* c = start; only_prose && c != end_; ++c)
            if (*c == ':') at_ = line_end_ = c + 1;
    }

    constexpr item next() {
        for (bool fresh = false;; fresh = true) {
            while (at_ != line_end_ && (*at_ == ' ' || is_gap(*at_))) ++at_;
            if (at_ != line_end_) {
                const char* const begin = at_;
                while (at_ != line_end_ && !is_gap(*at_)) ++at_;
                return {begin, at_, fresh};
            }
            if (!next_line()) return {};
        }
    }

    constexpr void skip_line() { at_ = line_end_; }

    /// Whether prose has had something like "e7" in it, which must not be lost without a word.
    [[nodiscard]] constexpr bool skipped_a_square() const { return skipped_a_square_; }

private:
    /// The bytes past ASCII are those of a no-break space and a byte-order mark.
    static constexpr bool is_gap(char c) {
        return is_among(c, " \t,;[](){}\"'`\xC2\xA0\xEF\xBB\xBF");
    }

    constexpr bool next_line() {
        if (at_ != end_ && *at_ == '#')
            while (at_ != end_ && !is_line_end(*at_)) ++at_;
        while (at_ != end_ && is_line_end(*at_)) ++at_;
        if (at_ == end_) return line_end_ = end_, false;

        // Prose has a word of three letters, which is not a run of queens or part of a FEN.
        bool prose = false;
        bool square = false;
        int letters = 0;
        bool wordy = false;
        bool slashed = false;
        bool digits = false;
        for (line_end_ = at_;
             line_end_ != end_ && *line_end_ != '\n' && *line_end_ != '\r' && *line_end_ != '#';
             ++line_end_) {
            const char c = *line_end_;
            if (c == ' ' && letters == 0) continue;
            square = square || (is_digit(c) && letters != 0 && letters <= 2);
            letters = is_letter(c) ? letters + 1 : 0;
            wordy = letters != 0 && (wordy || !is_among(lower_case(c), "qx"));
            digits = digits || is_digit(c);
            slashed = slashed || (c == '/' && digits && !prose);
            prose = prose || (letters >= 3 && wordy && !slashed);
        }
        if (prose) at_ = line_end_;
        skipped_a_square_ = skipped_a_square_ || (prose && square);
        return true;
    }

    const char* at_;
    const char* end_;
    const char* line_end_ = at_;
    bool skipped_a_square_ = false;
};

/// Reads the digits at `at`. Any number past a board's size is as good as another.
constexpr std::size_t read_number(const char*& at, const char* end) {
    std::size_t number = 0;
    for (; at != end && is_digit(*at); ++at)
        if (number <= max_board_size) number = 10 * number + static_cast<std::size_t>(*at - '0');
    return number;
}

constexpr reading failed(reading so_far, board_fault fault, std::size_t row, std::size_t column) {
    so_far.board.error = {fault, row + 1, column + 1};
    return so_far;
}

/// Ranks between slashes, in which a number is that many open squares. The fields after it count
/// for nothing here.
constexpr reading read_fen(item_list items) {
    reading r{};
    const auto ranks = items.next();
    std::size_t size = 1;
    for (const char* c = ranks.begin; c != ranks.end; ++c) size += *c == '/' ? 1 : 0;
    if (size == 1) return failed(r, board_fault::no_squares, 0, 0);
    if (size > max_board_size) return failed(r, board_fault::larger_than_32, max_board_size, 0);

    std::size_t row = 0;
    std::size_t column = 0;
    for (const char* at = ranks.begin;;) {
        if (at == ranks.end || *at == '/') {
            if (column != size) return failed(r, board_fault::rank_length, row, column);
            if (++row == size) break;
            column = 0;
            ++at;
        } else if (column >= size) {
            return failed(r, board_fault::rank_length, row, column);
        } else if (is_digit(*at) && *at != '0') {
            const std::size_t open = read_number(at, ranks.end);
            column += open;
            r.taken += open;
        } else if (const char c = lower_case(*at++); c == 'q' || c == 'x') {
            (c == 'q' ? r.board.queens : r.board.blocked)[row] |= std::uint32_t{1} << column++;
        } else {
            return failed(r, fault_of_character(c), row, column);
        }
    }
    items.skip_line();
    r.board.size = size;
    return items.next() ? failed(r, board_fault::too_many_rows, size, 0) : r;
}

/// Such as "e7 Qb2", with a1 at the bottom left. An error's column is the place in the list.
constexpr reading read_squares(item_list items, std::size_t size) {
    reading r{};
    while (const auto square = items.next()) {
        const char* at = square.begin;
        if (square.end - at > 2 && lower_case(*at) == 'q' && is_letter(at[1])) ++at;
        const char file = lower_case(*at++);
        const char* const digits = at;
        const std::size_t rank = read_number(at, square.end);
        if (!is_letter(file) || at == digits || at != square.end)
            return failed(r, board_fault::not_a_square, 0, r.taken);
        const auto column = static_cast<std::size_t>(file - 'a');
        ++r.taken;
        if (rank == 0 || rank > size || column >= size)
            return failed(r, board_fault::off_the_board, 0, r.taken - 1);
        r.board.queens[size - rank] |= std::uint32_t{1} << column;
    }
    r.board.size = size;
    return r.taken == 0 || items.skipped_a_square()
               ? failed(r, board_fault::not_a_square, 0, r.taken)
               : r;
}

/// One line of numbers, or one number on each line. A 0 or an N says where they count from.
constexpr reading read_columns(item_list items) {
    reading r{};
    std::size_t columns[max_board_size]{};
    bool shares_a_line = false;
    bool several_lines = false;
    while (const auto number = items.next()) {
        if (r.taken != 0) (number.starts_line ? several_lines : shares_a_line) = true;
        if (several_lines && shares_a_line)
            return failed(r, board_fault::too_many_rows, r.taken, 0);
        const char* at = number.begin;
        const std::size_t column = read_number(at, number.end);
        if (at != number.end || (*number.begin == '0' && number.end - number.begin > 2))
            return failed(r, fault_of_character(at == number.end ? '0' : *at), r.taken, 0);
        if (r.taken == max_board_size) return failed(r, board_fault::larger_than_32, r.taken, 0);
        columns[r.taken++] = column;
    }
    const std::size_t size = r.board.size = r.taken;
    if (size == 0) return failed(r, board_fault::no_squares, 0, 0);

    bool from_0 = false;
    bool from_1 = false;
    bool only_bits = true;
    for (std::size_t row = 0; row != size; ++row) {
        only_bits = only_bits && columns[row] <= 1;
        from_0 = from_0 || columns[row] == 0;
        from_1 = from_1 || columns[row] == size;
        if (columns[row] > size || (from_0 && from_1))
            return failed(r, board_fault::off_the_board, row, 0);
    }
    // That is one row of a matrix.
    if (only_bits && size > 2) return failed({}, board_fault::too_few_rows, 1, 0);
    if (!from_0 && !from_1) return failed(r, board_fault::unknown_origin, 0, 0);
    for (std::size_t row = 0; row != size; ++row)
        r.board.queens[row] = std::uint32_t{1} << (columns[row] - (from_1 ? 1 : 0));
    return r;
}

}  // namespace foregone::detail
