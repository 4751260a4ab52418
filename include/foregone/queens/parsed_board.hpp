/// A board text, and what a reader makes of it.
#pragma once

#include <concepts>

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

/// A text as one form of board. Of several that fail, the one that took the most squares or items
/// of its own form has the error to show.
struct reading {
    parsed_board board;
    std::size_t taken = 0;
};

constexpr bool is_line_end(char c) { return c == '\n' || c == '\r'; }
constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr char lower_case(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}
constexpr bool is_letter(char c) { return lower_case(c) >= 'a' && lower_case(c) <= 'z'; }

constexpr bool is_among(char c, const char* set) {
    while (*set != '\0' && *set != c) ++set;
    return *set != '\0';
}

/// Reads the digits at `at`. Any number past a board's size is as good as another.
constexpr std::size_t read_number(const char*& at, const char* end) {
    std::size_t number = 0;
    for (; at != end && is_digit(*at); ++at)
        if (number <= max_board_size) number = 10 * number + static_cast<std::size_t>(*at - '0');
    return number;
}

/// Moves `at` past these bytes, if they come next.
constexpr bool skip(const char*& at, const char* end, const char* bytes) {
    const char* next = at;
    for (; *bytes != '\0'; ++bytes, ++next)
        if (next == end || *next != *bytes) return false;
    return at = next, true;
}

constexpr board_fault fault_of_character(char c) {
    return static_cast<unsigned char>(c) < 0x80 && c != '\0' ? board_fault::unknown_character
                                                             : board_fault::not_ascii;
}

}  // namespace detail
}  // namespace foregone
