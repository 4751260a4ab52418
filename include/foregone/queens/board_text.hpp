/// Reads a board as people type or paste it. The forms are in docs/queens.md.
#pragma once

#include <cstddef>
#include <cstdint>

#include "board.hpp"
#include "board_error.hpp"
#include "grid_reader.hpp"
#include "item_reader.hpp"
#include "parsed_board.hpp"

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

/// Whether a board has no queen, and blocked squares that are a solution.
constexpr bool blocks_a_solution(const parsed_board& b) {
    std::uint64_t columns = 0;
    std::uint64_t falling = 0;
    std::uint64_t rising = 0;
    for (std::size_t row = 0; row != b.size; ++row) {
        const std::uint64_t square = b.blocked[row];
        if (b.queens[row] != 0 || square == 0 || (square & (square - 1)) != 0 ||
            (square & (columns | falling | rising >> max_board_size)) != 0)
            return false;
        columns |= square;
        falling = (falling | square) << 1;
        rising = (rising | square << max_board_size) >> 1;
    }
    return true;
}

/// Contests block a square with a star. Some programs print one for an open square, and then no
/// dot, and some for a queen, which cannot be told from the first.
constexpr reading read_stars(text_view text) {
    if (const reading open = grid_reader{text, {'*'}}.read(); !open.board.error)
        for (const std::uint32_t queens : open.board.queens)
            if (queens != 0) return open;
    reading blocked = grid_reader{text, {.blocked = '*'}}.read();
    if (!blocked.board.error && blocks_a_solution(blocked.board))
        blocked.board.error = {board_fault::several_forms, 1, 1}, blocked.taken = SIZE_MAX;
    return blocked;
}

/// `size` is for chess squares, which do not say.
constexpr parsed_board read_board(text_view text, std::size_t size) {
    if (text.size > max_board_text) return {.error = {board_fault::text_too_long, 1, 1}};
    // A text of format version 1 means what it always has.
    reading kept = grid_reader{text, {.lenient = false}}.read();
    if (!kept.board.error) return kept.board;

    bool has[128]{};
    for (std::size_t i = 0; i != text.size; ++i) has[text.data[i] & 127] = true;
    if (has[int{'|'}]) {
        const reading barred = grid_reader{text, {' '}}.read();
        if (!barred.board.error) return barred.board;
        weigh(kept, barred);
    }
    constexpr grid_style styles[] = {{'.'}, {'_'}, {'-'}, {'0'}, {'0', '1'}};
    for (const grid_style style : styles) {
        const bool possible =
            style.open == '.' || has[int{style.open}] || (style.queen == '1' && has[int{'1'}]);
        if (!possible) continue;
        // Among lines of words, a lone sign is too weak a hint of a board.
        if (const reading drawn = grid_reader{text, style}.read();
            drawn.board.error || drawn.board.size > 1)
            weigh(kept, drawn);
    }
    const item_list items{text};
    weigh(kept, read_fen(items));
    // What stands round a drawn board, such as its number, is no second board.
    if (kept.board.error) {
        weigh(kept, read_squares(items, size));
        weigh(kept, read_columns(items));
    }
    // Last, because stars also decorate titles.
    if (kept.board.error && has[int{'*'}]) weigh(kept, read_stars(text));
    return kept.board;
}

}  // namespace detail

/// Reads a board of any size, from a C string or anything with `data()` and `size()`. Chess squares
/// are on a board of 8 x 8.
[[nodiscard]] constexpr parsed_board parse_board(detail::text_view text) {
    return detail::read_board(text, detail::chess_board_size);
}

}  // namespace foregone
