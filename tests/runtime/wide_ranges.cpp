// Searches over whole registers, at run time. The answers come from an exact brute force.
#include "../support/wide_ranges.hpp"

#include "../support/catch.hpp"
#include "../support/piano_answers.hpp"
#include "../support/rows.hpp"

namespace {

bool best_is(const auto& m, auto... wanted) {
    const auto row = foregone::find_best(m);
    return row && row_is(*row, wanted...);
}

}  // namespace

TEST_CASE("close calls are decided exactly", "[formula]") {
    const volatile double wanted = 0.123;
    CHECK(best_is(wide_ranges::timer(168'000'000, +wanted), 22243, 61406));
    for (const piano_answer& note : piano_answers)
        CHECK(
            best_is(wide_ranges::timer(84'000'000, note.millihertz / 1000.0), note.psc, note.arr));
}

TEST_CASE("find_first and find_best answer for values that the compiler never saw", "[formula]") {
    const volatile std::int64_t crystal = 25'000'000;
    CHECK(best_is(stm32f4_clocks(crystal), 25, 336, 2, 7, 1, 4, 2, 5));
    CHECK(best_is(wide_ranges::fractional_pll(crystal), 5, 192, 0, 2, 20, 10));
    const auto earliest = foregone::find_first(stm32f4_clocks(crystal));
    CHECK((earliest && row_is(*earliest, 15, 144, 2, 5, 1, 4, 2, 3)));
    CHECK(!foregone::find_first(stm32f4_clocks(crystal + 1)));
    CHECK(!foregone::find_best(stm32f4_clocks(crystal + 1)));
}
