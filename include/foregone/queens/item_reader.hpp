/// Reads a board that is written as a list: FEN, chess squares, pairs of row and column, or the
/// column of each row's queen.
#pragma once

#include "parsed_board.hpp"

namespace foregone::detail {

/// The items of a text: what stands between spaces, punctuation and brackets. It leaves out
/// comments and lines of prose, which are titles and summaries.
class item_list {
public:
    /// The strongest of what stands before an item. A group ends at a bracket or at the end of a
    /// line.
    enum class gap : std::uint8_t { blank, comma, semicolon, group };

    struct item {
        const char* begin = nullptr;
        const char* end = nullptr;
        gap before = gap::blank;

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
        for (gap before = gap::blank;; before = gap::group) {
            for (; at_ != line_end_ && (*at_ == ' ' || is_gap(*at_)); ++at_)
                if (*at_ != ' ' && gap_of(*at_) > before) before = gap_of(*at_);
            if (at_ != line_end_) {
                const char* const begin = at_;
                while (at_ != line_end_ && !is_gap(*at_)) ++at_;
                return {begin, at_, before};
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

    static constexpr gap gap_of(char c) {
        return c == ','                ? gap::comma
               : c == ';'              ? gap::semicolon
               : is_among(c, "[](){}") ? gap::group
                                       : gap::blank;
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

/// One group of numbers, or one number in each group. A 0 or an N says where they count from.
constexpr reading read_columns(item_list items) {
    reading r{};
    std::size_t columns[max_board_size]{};
    bool shares_a_group = false;
    bool several_groups = false;
    while (const auto number = items.next()) {
        if (r.taken != 0)
            (number.before == item_list::gap::group ? several_groups : shares_a_group) = true;
        if (several_groups && shares_a_group)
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

/// Whether the items are numbers that come two by two, as in "(0, 2), (1, 5)" or "0,2 1,5". `alone`
/// lets one pair do. Unless brackets or lines part the pairs, a list in which no number repeats is
/// of columns.
constexpr bool are_pairs(item_list items, bool alone) {
    item_list::gap gaps[2]{};  // Between pairs, and within one.
    std::size_t count = 0;
    std::uint64_t seen = 0;
    for (; const auto number = items.next(); ++count) {
        const char* at = number.begin;
        const std::size_t value = read_number(at, number.end);
        if (at != number.end || (count > 2 && number.before != gaps[count % 2])) return false;
        gaps[count % 2] = number.before;
        seen |= std::uint64_t{1} << value % 64;
    }
    if (count == 0 || count % 2 != 0 || gaps[1] == item_list::gap::group) return false;
    if (count == 2) return alone;
    const bool is_permutation = count < 63 && ((seen + 1) == std::uint64_t{1} << count ||
                                               (seen + 2) == std::uint64_t{2} << count);
    return gaps[0] != gaps[1] && (gaps[0] == item_list::gap::group || !is_permutation);
}

/// The size of a board that has one of these pairs in each row, or else `otherwise`.
constexpr std::size_t size_of_pairs(item_list items, std::size_t otherwise) {
    std::uint64_t rows = 0;
    std::size_t greatest = 0;
    std::size_t count = 0;
    for (; auto number = items.next(); ++count) {
        const std::size_t value = read_number(number.begin, number.end);
        greatest = value > greatest ? value : greatest;
        if (count % 2 == 0) rows |= std::uint64_t{1} << value % 64;
    }
    const std::size_t size = count / 2;
    const std::size_t origin = (rows & 1) == 0 ? 1 : 0;
    return size <= max_board_size && greatest < size + origin &&
                   rows >> origin == (std::uint64_t{1} << size) - 1
               ? size
               : otherwise;
}

/// For items that `are_pairs`. An error's column is the place in the list.
constexpr reading read_pairs(const item_list& all, std::size_t size) {
    reading r{{}, SIZE_MAX};
    bool from_0 = false;
    bool from_1 = false;
    std::size_t count = 0;
    for (item_list items = all; auto number = items.next(); ++count) {
        const std::size_t value = read_number(number.begin, number.end);
        from_0 = from_0 || value == 0;
        from_1 = from_1 || value == size;
        if (value > size || (from_0 && from_1))
            return failed(r, board_fault::off_the_board, 0, count / 2);
    }
    if (!from_0 && !from_1) return failed(r, board_fault::unknown_origin, 0, 0);
    for (item_list items = all; auto row = items.next();) {
        auto column = items.next();
        r.board.queens[read_number(row.begin, row.end) - (from_1 ? 1 : 0)] |=
            std::uint32_t{1} << (read_number(column.begin, column.end) - (from_1 ? 1 : 0));
    }
    r.board.size = size;
    return r;
}

}  // namespace foregone::detail
