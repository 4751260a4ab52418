/// Boards as text. Every function hands its output to `put`, one `char` at a time.
#pragma once

#include <type_traits>

#include "../support/sink.hpp"
#include "board.hpp"

namespace foregone {
namespace detail {

template <class T>
inline constexpr bool is_board = false;
template <std::size_t N>
inline constexpr bool is_board<board<N>> = true;

template <class Boards>
using board_in = std::remove_cvref_t<decltype(*std::declval<const Boards&>().begin())>;

template <class Boards>
concept board_list = is_board<board_in<Boards>> && requires(const Boards& all) { all.size(); };

constexpr void write_one(auto& put, const char* text) {
    for (; *text != '\0'; ++text) put(char{*text});
}

constexpr void write_one(auto& put, std::integral auto number) {
    if (number >= 10) write_one(put, number / 10);
    put(static_cast<char>('0' + number % 10));
}

/// Writes strings and non-negative numbers.
constexpr void write(auto& put, auto... parts) { (write_one(put, parts), ...); }

constexpr void write_row(auto& put, std::size_t size, std::size_t queen) {
    for (std::size_t column = 0; column != size; ++column) put(column == queen ? 'Q' : '.');
}

}  // namespace detail

/// Rows of `Q` and `.`, each ended by a newline.
template <std::size_t N, detail::char_sink Put>
constexpr void render(const board<N>& b, Put&& put) {
    for (std::size_t row = 0; row != N; ++row) {
        detail::write_row(put, N, b.columns[row]);
        put('\n');
    }
}

/// One line with each row's column, such as `1 3 0 2`.
template <std::size_t N, detail::char_sink Put>
constexpr void render_columns(const board<N>& b, Put&& put) {
    for (std::size_t row = 0; row != N; ++row) {
        detail::write(put, row == 0 ? "" : " ", b.columns[row]);
    }
    put('\n');
}

/// One line of JSON: a list of boards, each a list of rows, as in LeetCode 51.
template <detail::board_list Boards, detail::char_sink Put>
constexpr void render_json(const Boards& boards, Put&& put) {
    put('[');
    const char* opening = "[";
    for (const auto& b : boards) {
        detail::write(put, opening);
        for (std::size_t row = 0; row != b.size(); ++row) {
            detail::write(put, row == 0 ? "\"" : ",\"");
            detail::write_row(put, b.size(), b.columns[row]);
            put('"');
        }
        put(']');
        opening = ",[";
    }
    detail::write(put, "]\n");
}

}  // namespace foregone
