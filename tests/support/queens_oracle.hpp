// Brute force for queens. It shares no code and no method with the library: boards are vectors, and
// each new queen is compared with every earlier one.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <string>
#include <vector>

namespace oracle {

using board = std::vector<int>;
using boards = std::vector<board>;
using grid = std::vector<std::string>;

inline bool may_add(const board& b, int column, int n, bool torus) {
    const auto row = static_cast<int>(b.size());
    for (int above = 0; above != row; ++above) {
        const int across = std::abs(b[static_cast<std::size_t>(above)] - column);
        if (across == 0 || across == row - above || (torus && n - across == row - above))
            return false;
    }
    return true;
}

inline void extend(const grid& squares, bool torus, std::size_t most, board& b, boards& found) {
    const std::size_t n = squares.size();
    if (b.size() == n) return found.push_back(b);
    const std::string& row = squares[b.size()];
    const auto given = std::count(row.begin(), row.end(), 'Q');
    for (std::size_t column = 0; column != n && found.size() != most; ++column) {
        if (row[column] == 'X' || given != (row[column] == 'Q' ? 1 : 0)) continue;
        if (!may_add(b, static_cast<int>(column), static_cast<int>(n), torus)) continue;
        b.push_back(static_cast<int>(column));
        extend(squares, torus, most, b, found);
        b.pop_back();
    }
}

/// The first `most` completions of a grid of `Q`, `X` and `.`, in order.
inline boards completions(const grid& squares, bool torus = false,
                          std::size_t most = ~std::size_t{0}) {
    boards found;
    board b;
    if (!squares.empty()) extend(squares, torus, most, b, found);
    return found;
}

inline grid empty_grid(std::size_t n) { return {n, std::string(n, '.')}; }

inline board mirrored(board b) {
    for (int& column : b) column = static_cast<int>(b.size()) - 1 - column;
    return b;
}

/// A quarter turn clockwise: the top row becomes the right-hand column.
inline board turned(const board& b) {
    board image(b.size());
    for (std::size_t row = 0; row != b.size(); ++row) {
        image[static_cast<std::size_t>(b[row])] = static_cast<int>(b.size() - 1 - row);
    }
    return image;
}

inline board least_image(board b) {
    board least = b;
    for (int turn = 0; turn != 4; ++turn, b = turned(b)) least = std::min({least, b, mirrored(b)});
    return least;
}

board copy_one(const auto& b) { return board(b.begin(), b.end()); }

boards copy(const auto& table) {
    boards all;
    for (const auto& b : table) all.push_back(copy_one(b));
    return all;
}

}  // namespace oracle
