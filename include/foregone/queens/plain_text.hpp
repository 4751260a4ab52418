/// Copies of a board text without what its readers do not know.
#pragma once

#include "parsed_board.hpp"

namespace foregone::detail {

/// No copy is longer than its original.
struct text_copy {
    char chars[max_board_text];
    std::size_t length = 0;

    [[nodiscard]] constexpr const char* data() const { return chars; }
    [[nodiscard]] constexpr std::size_t size() const { return length; }

    constexpr void append(const char* from, const char* end) {
        while (from != end) chars[length++] = *from++;
    }
};

/// Whether `copy_plainly` would change nothing.
constexpr bool is_plain(text_view text) {
    for (std::size_t i = 1; i < text.size; ++i)
        if (text.data[i - 1] == '\xE2' || (text.data[i - 1] == '/' && text.data[i] == '/'))
            return false;
    return true;
}

/// Leaves out `//` comments, and writes Q for the chess signs of a queen.
constexpr void copy_plainly(text_view text, text_copy& to) {
    for (const char *at = text.data, *end = at + text.size; at != end;) {
        if (*at == '/' && skip(at, end, "//")) {
            while (at != end && !is_line_end(*at)) ++at;
        } else if (*at == '\xE2' &&
                   (skip(at, end, "\xE2\x99\x9B") || skip(at, end, "\xE2\x99\x95"))) {
            // An editor may add the selector for the sign as text, or as an emoji.
            skip(at, end, "\xEF\xB8\x8E"), skip(at, end, "\xEF\xB8\x8F");
            to.chars[to.length++] = 'Q';
        } else {
            to.chars[to.length++] = *at++;
        }
    }
}

/// A line of a diagram, with its rank before it, after it, or both.
struct ranked_line {
    const char* begin;
    const char* end;
    std::size_t rank = 0;
    bool has_rank = false;

    constexpr ranked_line(const char* from, const char* to) : begin{from}, end{from} {
        constexpr const char* margin = " \t|,;\"";
        while (end != to && *end != '#') ++end;
        const char* first = begin;
        while (first != end && is_among(*first, margin)) ++first;
        if ((has_rank = first != end && is_digit(*first))) {
            rank = read_number(first, end);
            while (first != end && is_among(*first, "\",;:")) ++first;
            begin = first;
        }

        const char* last = end;
        while (last != first && is_among(last[-1], margin)) --last;
        const char* digits = last;
        while (digits != first && is_digit(digits[-1])) --digits;
        // Among squares that are digits, the last one is no rank.
        const char* number = digits;
        if (const std::size_t again = read_number(number, last);
            digits != last && (!has_rank || again == rank) && !has_any(begin, digits, "01"))
            rank = again, has_rank = true, end = digits;
    }

    /// Files and titles have other letters or digits.
    [[nodiscard]] constexpr bool is_only_squares() const {
        for (const char* at = begin; at != end; ++at)
            if ((is_letter(*at) || is_digit(*at)) && !is_among(lower_case(*at), "qx01"))
                return false;
        return has_any(begin, end, "qQxX01._-*|");
    }

    [[nodiscard]] constexpr bool is_mostly_squares() const {
        std::ptrdiff_t lead = 0;
        for (const char* at = begin; at != end; ++at)
            lead += is_among(*at, "._") ? 1 : is_letter(*at) || is_digit(*at) ? -1 : 0;
        return lead > 0;
    }

private:
    static constexpr bool has_any(const char* at, const char* stop, const char* set) {
        while (at != stop && !is_among(*at, set)) ++at;
        return at != stop;
    }
};

/// Copies the rows of a diagram without their ranks, and nothing else. Returns whether there are
/// such rows, with ranks that count up or down. Ranks of only 0 and 1 would be the first column of
/// a matrix.
constexpr bool copy_ranked_rows(text_view text, text_copy& to) {
    std::size_t rows = 0;
    std::size_t first = 0;
    std::size_t last = 0;
    const char* at = text.data;
    const char* const end = at + text.size;
    for (skip(at, end, "\xEF\xBB\xBF"); at != end;) {
        const char* const start = at;
        while (at != end && !is_line_end(*at)) ++at;
        const ranked_line line{start, at};
        const char* const line_end = at;
        if (at != end) ++at;
        if (!line.has_rank) continue;
        const bool follows = rows != 0 && (line.rank == last + 1 || line.rank + 1 == last) &&
                             (line.rank == first + rows || line.rank + rows == first);
        // A row with a wrong sign stays, so that the error shows it.
        if (!line.is_only_squares() && !(follows && line.is_mostly_squares())) continue;
        if (rows != 0 && !follows) return false;
        if (rows++ == 0) first = line.rank;
        last = line.rank;
        to.append(line.begin, line.end), to.append(line_end, at);
    }
    return rows > 1 && (first > 1 || last > 1);
}

}  // namespace foregone::detail
