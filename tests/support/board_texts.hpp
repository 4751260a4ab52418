#pragma once

#include <cstddef>
#include <foregone/queens.hpp>
#include <initializer_list>
#include <string>

#include "grids.hpp"

/// The squares of a text, or its error.
inline oracle::grid read(const std::string& text) {
    const auto parsed = foregone::parse_board(text);
    if (parsed.error) return {parsed.error.message()};
    auto squares = oracle::empty_grid(parsed.size);
    for (std::size_t row = 0; row != parsed.size; ++row) {
        for (std::size_t column = 0; column != parsed.size; ++column) {
            if ((parsed.queens[row] >> column & 1) != 0) squares[row][column] = 'Q';
            if ((parsed.blocked[row] >> column & 1) != 0) squares[row][column] = 'X';
        }
    }
    return squares;
}

inline std::string any_of(dice& d, std::initializer_list<const char*> options) {
    return options.begin()[d.next() % options.size()];
}
