// Solves a Sudoku and proves that its solution is unique.
#include "sudoku.hpp"

#include <cstdio>

inline constexpr auto puzzle = sudoku(
    "53..7...."
    "6..195..."
    ".98....6."
    "8...6...3"
    "4..8.3..1"
    "7...2...6"
    ".6....28."
    "...419..5"
    "....8..79");
static_assert(foregone::expect_count<puzzle, 1>);

int main() {
    int written = 0;
    for (const int digit : foregone::solutions<puzzle>[0].get<"cell">())
        std::printf(++written % 9 == 0 ? "%d\n" : "%d", digit);
}
