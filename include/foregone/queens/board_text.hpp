/// Reads a board as people type or paste it. The forms are in docs/queens.md.
#pragma once

#include "../support/intrinsics.hpp"
#include "grid_reader.hpp"
#include "item_reader.hpp"
#include "plain_text.hpp"

namespace foregone {
namespace detail {

inline constexpr std::size_t chess_board_size = 8;

constexpr bool same_position(const parsed_board& a, const parsed_board& b) {
    for (std::size_t row = 0; row != max_board_size; ++row)
        if (a.queens[row] != b.queens[row] || a.blocked[row] != b.blocked[row]) return false;
    return a.size == b.size;
}

/// Keeps the reading that succeeds, or else the one that came furthest.
constexpr void weigh(reading& kept, const reading& other) {
    if (kept.board.error.fault == board_fault::several_forms) return;
    if (other.board.error) {
        if (kept.board.error && other.taken > kept.taken) kept = other;
    } else if (kept.board.error) {
        kept = other;
    } else if (!same_position(kept.board, other.board)) {
        kept.board.error = {board_fault::several_forms, 1, 1};
    }
}

/// Contests block a square with a star. Some programs print one for an open square, and then no
/// dot. Others print one for a queen, so one star in each row may be either.
constexpr reading read_stars(text_view text) {
    if (const reading open = grid_reader{text, {'*'}}.read(); !open.board.error)
        for (const std::uint32_t queens : open.board.queens)
            if (queens != 0) return open;
    const parsed_board starred = grid_reader{text, {.queen = '*'}}.read().board;
    bool one_in_each_row = !starred.error;
    for (std::size_t row = 0; row != starred.size; ++row)
        one_in_each_row = one_in_each_row && FOREGONE_DETAIL_BIT_COUNT(starred.queens[row]) == 1;
    if (one_in_each_row) return {{.error = {board_fault::several_forms, 1, 1}}, SIZE_MAX};
    return grid_reader{text, {.blocked = '*'}}.read();
}

/// The characters that a text has.
struct character_set {
    bool has[128]{};

    constexpr explicit character_set(text_view text) {
        for (std::size_t i = 0; i != text.size; ++i) has[text.data[i] & 127] = true;
    }

    constexpr bool operator()(char c) const { return has[int{c}]; }
};

/// Weighs each way to draw a board, but for stars.
constexpr void read_drawn(reading& kept, text_view text, const character_set& has) {
    if (has('|')) {
        const reading barred = grid_reader{text, {' '}}.read();
        weigh(kept, barred);
        if (!barred.board.error) return;
    }
    constexpr grid_style styles[] = {{'.'}, {'_'}, {'-'}, {'0'}, {'0', '1'}};
    for (const grid_style style : styles) {
        if (style.open != '.' && !has(style.open) && (style.queen != '1' || !has('1'))) continue;
        // Among lines of words, a lone sign is too weak a hint of a board.
        if (const reading drawn = grid_reader{text, style}.read();
            drawn.board.error || drawn.board.size > 1)
            weigh(kept, drawn);
    }
}

/// For the forms that do not say their size. The puzzle gives it, or else it is a chess board's.
struct assumed_size {
    std::size_t value = chess_board_size;
    bool is_given = false;
};

constexpr void read_listed(reading& kept, const item_list& items, assumed_size size) {
    if (are_pairs(items, size.is_given && size.value != 2))
        return weigh(
            kept, read_pairs(items, size.is_given ? size.value : size_of_pairs(items, size.value)));
    weigh(kept, read_squares(items, size.value));
    weigh(kept, read_columns(items));
}

// The two functions that copy the text are calls of their own, so that only a text which needs a
// copy takes its stack.

[[gnu::noinline]] constexpr void read_ranked(reading& kept, text_view text) {
    text_copy rows;
    if (!copy_ranked_rows(text, rows)) return;
    const character_set has{rows};
    read_drawn(kept, rows, has);
    if (kept.board.error && has('*')) weigh(kept, read_stars(rows));
}

/// `kept` is the text's failure as format version 1.
constexpr parsed_board read_later_forms(reading kept, text_view text, assumed_size size) {
    const character_set has{text};
    read_drawn(kept, text, has);
    const item_list items{text};
    weigh(kept, read_fen(items));
    // What stands round a drawn board, such as its number, is no second board.
    if (kept.board.error) read_listed(kept, items, size);
    // After those, because stars also decorate titles.
    if (kept.board.error && has('*')) weigh(kept, read_stars(text));
    if (kept.board.error && has('2')) read_ranked(kept, text);
    return kept.board;
}

[[gnu::noinline]] constexpr parsed_board read_plain_copy(reading kept, text_view text,
                                                         assumed_size size) {
    text_copy plain;
    copy_plainly(text, plain);
    const reading first_form = grid_reader{plain, {.lenient = false}}.read();
    const parsed_board found =
        first_form.board.error ? read_later_forms(first_form, plain, size) : first_form.board;
    // Two slashes may also be an empty row.
    if (found.error) read_drawn(kept, text, character_set{text});
    return kept.board.error ? found : kept.board;
}

constexpr parsed_board read_board(text_view text, assumed_size size) {
    if (text.size > max_board_text) return {.error = {board_fault::text_too_long, 1, 1}};
    // A text of format version 1 means what it always has.
    const reading kept = grid_reader{text, {.lenient = false}}.read();
    if (!kept.board.error) return kept.board;
    return is_plain(text) ? read_later_forms(kept, text, size) : read_plain_copy(kept, text, size);
}

}  // namespace detail

/// Reads a board of any size, from a C string or anything with `data()` and `size()`. Chess squares
/// are on a board of 8 x 8.
[[nodiscard]] constexpr parsed_board parse_board(detail::text_view text) {
    return detail::read_board(text, {});
}

}  // namespace foregone
