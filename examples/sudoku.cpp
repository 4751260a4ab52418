// Solves a Sudoku and proves that its solution is unique. It is a problem and not a model, so that
// it can fill the cell with the fewest candidates first.
#include <array>
#include <bit>
#include <cstddef>
#include <cstdio>
#include <foregone/solve.hpp>
#include <string_view>

struct sudoku {
    struct state {
        std::array<char, 81> grid;
        unsigned in_row[9], in_column[9], in_box[9];  // bit d: digit d is taken
        unsigned cell;                                // the next to fill, or 81
        bool valid;
    };
    static constexpr std::size_t max_depth = 81;

    std::string_view givens;

    constexpr state start() const {
        state s{};
        s.valid = true;
        for (unsigned cell = 0; cell != 81; ++cell) {
            if (givens[cell] != '.') place(s, cell, givens[cell] - '0');
        }
        pick_cell(s);
        return s;
    }
    constexpr auto choices(const state& s) const {
        return foregone::bits(s.valid ? candidates(s, s.cell) : 0);
    }
    constexpr void choose(state& s, int digit) const {
        place(s, s.cell, digit);
        pick_cell(s);
    }
    constexpr bool done(const state& s) const { return s.valid && s.cell == 81; }
    constexpr auto solution(const state& s) const { return s.grid; }

private:
    static constexpr unsigned box(unsigned cell) { return cell / 27 * 3 + cell % 9 / 3; }

    static constexpr unsigned candidates(const state& s, unsigned cell) {
        return 0b11'1111'1110 & ~(s.in_row[cell / 9] | s.in_column[cell % 9] | s.in_box[box(cell)]);
    }
    static constexpr void place(state& s, unsigned cell, int digit) {
        s.valid = s.valid && (candidates(s, cell) >> digit & 1) != 0;
        s.grid[cell] = static_cast<char>('0' + digit);
        s.in_row[cell / 9] |= 1U << digit;
        s.in_column[cell % 9] |= 1U << digit;
        s.in_box[box(cell)] |= 1U << digit;
    }
    static constexpr void pick_cell(state& s) {
        s.cell = 81;
        int fewest = 10;
        for (unsigned cell = 0; cell != 81 && fewest > 1; ++cell) {
            if (s.grid[cell] == 0 && std::popcount(candidates(s, cell)) < fewest) {
                fewest = std::popcount(candidates(s, cell));
                s.cell = cell;
            }
        }
    }
};

inline constexpr sudoku puzzle{
    "53..7...."
    "6..195..."
    ".98....6."
    "8...6...3"
    "4..8.3..1"
    "7...2...6"
    ".6....28."
    "...419..5"
    "....8..79"};
static_assert(foregone::expect_count<puzzle, 1>);

int main() {
    for (std::size_t row = 0; row != 9; ++row)
        std::printf("%.9s\n", &foregone::solutions<puzzle>[0][9 * row]);
}
