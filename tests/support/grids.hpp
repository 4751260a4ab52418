#pragma once

#include <cstddef>
#include <string>

#include "queens_oracle.hpp"
#include "random.hpp"

/// A grid with about `blocked` percent of `X`, and up to `queens` of `Q`.
inline oracle::grid random_grid(dice& d, std::size_t n, int blocked, int queens) {
    auto squares = oracle::empty_grid(n);
    for (auto& row : squares) {
        for (char& square : row) square = d.roll(1, 100) <= blocked ? 'X' : '.';
    }
    for (; queens != 0; --queens) {
        const std::size_t square = d.next() % (n * n);
        squares[square / n][square % n] = 'Q';
    }
    return squares;
}

inline std::string join(const oracle::grid& squares, const std::string& row_end = "\n") {
    std::string text;
    for (const auto& row : squares) text += row + row_end;
    return text;
}
