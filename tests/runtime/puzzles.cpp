// Puzzles at run time: random ones against the brute force, and the published ones.
#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <foregone/queens.hpp>
#include <fstream>
#include <functional>
#include <string>

#include "../support/catch.hpp"
#include "../support/collect.hpp"
#include "../support/grids.hpp"

using namespace foregone;

namespace {

/// What the walk for one purpose finds, in slices of `fuel` nodes, up to `most` boards.
template <detail::purpose Purpose, class Problem>
oracle::boards in_slices(const Problem& problem, std::size_t fuel, std::size_t most) {
    oracle::boards found;
    auto visit = [&](const auto& b) { return found.push_back(oracle::copy_one(b)), false; };
    detail::walk_for<Problem, Purpose> walk;
    while (found.size() != most &&
           walk.advance(problem, fuel, visit).status == detail::walk_status::paused) {
    }
    return found;
}

template <std::size_t N>
void check_random(int rounds) {
    dice d{N};
    for (int round = 0; round != rounds; ++round) {
        const int blocked = d.roll(0, 30);
        const auto squares = random_grid(d, N, blocked, d.roll(0, 2));
        CAPTURE(join(squares));
        const auto puzzle = queens_puzzle<N>(join(squares));
        auto wanted = oracle::completions(squares);
        REQUIRE(oracle::copy(collect(puzzle)) == wanted);
        REQUIRE(count_solutions(puzzle) == wanted.size());
        REQUIRE(in_slices<detail::purpose::all>(puzzle, 1, wanted.size() + 1) == wanted);

        // A derived type takes the row-by-row search that the puzzle's members describe.
        struct derived : decltype(queens_puzzle<N>("")) {};
        REQUIRE(oracle::copy(collect(derived{puzzle})) == wanted);

        wanted.resize(std::min<std::size_t>(wanted.size(), 1));
        REQUIRE(in_slices<detail::purpose::first>(puzzle, 5, 1) == wanted);
        REQUIRE(in_slices<detail::purpose::any>(puzzle, 5, 1).size() == wanted.size());
    }
}

template <std::size_t N>
void check_published(const std::string& text, std::size_t wanted) {
    const auto puzzle = queens_puzzle<N>(text);
    const auto found = collect(puzzle);
    CHECK(found.size() == wanted);
    CHECK(count_solutions(puzzle) == wanted);
    CHECK((std::adjacent_find(found.begin(), found.end(), std::greater_equal{}) == found.end()));
    CHECK(std::all_of(found.begin(), found.end(), [&](const board<N>& b) {
        for (std::size_t row = 0; row != N; ++row) {
            if (text[row * (N + 1) + b[row]] != '.') return false;
        }
        return is_solution(b);
    }));
}

}  // namespace

TEST_CASE("random puzzles give the brute force's boards, in order", "[puzzle]") {
    check_random<1>(10);
    check_random<5>(100);
    check_random<8>(100);
    check_random<10>(30);
}

TEST_CASE("the first board of a large size is the least", "[puzzle]") {
    CHECK(in_slices<detail::purpose::first>(queens<19>, 1000, 1) ==
          oracle::completions(oracle::empty_grid(19), false, 1));
    CHECK(in_slices<detail::purpose::first>(toroidal_queens<17>, 1000, 1) ==
          oracle::completions(oracle::empty_grid(17), true, 1));
}

TEST_CASE("a board of 32 uses all 32 bits", "[puzzle]") {
    // A known construction, with its corner-most queens taken off again.
    auto squares = oracle::empty_grid(32);
    for (std::size_t row = 0; row != 16; ++row) {
        const std::size_t column = (2 * row + 15) % 32;
        if (column != 31) squares[row][column] = squares[31 - row][31 - column] = 'Q';
    }
    const auto found = oracle::copy(collect(queens_puzzle<32>(join(squares))));
    CHECK(!found.empty());
    CHECK(found == oracle::completions(squares));
}

TEST_CASE("a wrong text at run time sets the error and has no solutions", "[puzzle]") {
    const auto puzzle = queens_puzzle<4>(std::string{"Q"});
    CHECK(puzzle.error == board_error{board_fault::wrong_size, 1, 2});
    CHECK(count_solutions(puzzle) == 0);
}

TEST_CASE("the published boards have the listed counts", "[.published]") {
    const char* const path = std::getenv("BLOCKED_BOARDS");
    REQUIRE(path != nullptr);
    std::ifstream file{path};
    std::string instance;
    std::getline(file, instance);

    std::string solvable_column;
    std::string text;
    std::size_t n = 0;
    std::size_t wanted = 0;
    int checked = 0;
    for (; file >> instance >> n >> solvable_column >> wanted >> text; ++checked) {
        CAPTURE(instance);
        REQUIRE((n == 10 || n == 12 || n == 14 || n == 28));
        if (n == 10) check_published<10>(text, wanted);
        if (n == 12) check_published<12>(text, wanted);
        if (n == 14) check_published<14>(text, wanted);
        if (n == 28) check_published<28>(text, wanted);
    }
    CHECK(checked == 60);
}
