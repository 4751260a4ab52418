// Prints the column of each row's queen, for both solutions of a puzzle.
#include "colour_queens.hpp"

#include <cstdio>

inline constexpr auto puzzle = colour_queens<9>(
    "BAACCCCCC/BBCCCCEEC/BBCCCCCEE/BDCCCCCEE/BIICCCEEE/IIIGFFEEH/IIIGFFEEH/IIIIIEEEH/IIIIIIEHH");
static_assert(foregone::expect_count<puzzle, 2>);

int main() {
    for (const auto& solution : foregone::solutions<puzzle>) {
        for (const int column : solution.get<"column">()) std::printf("%d ", column);
        std::printf("\n");
    }
}
