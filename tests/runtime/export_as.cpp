// Exports whose rows are the structs of a C header.
#include <cstdint>
#include <foregone/formula.hpp>
#include <foregone/queens.hpp>
#include <foregone/table.hpp>

#include "../support/catch.hpp"
#include "../support/mapped.hpp"
#include "c_tables.h"

using namespace foregone;

namespace {

enum class slope : std::uint8_t { falling = 1, rising };

constexpr auto divider(int top) {
    const auto by = var<"by">(between(8, top));
    return model(by, var<"edge">(one_of(slope::falling, slope::rising)),
                 vars<"taps", 2>(between(1, 2)), all_different<"taps">("apart"), maximize(by),
                 output<"ratio", double>(by / 4));
}
constexpr auto dividers = divider(15);
constexpr auto no_dividers = divider(7);

struct point {
    int x, y;
};
// More rows than one evaluation fills.
constexpr mapped points{1000, [](int i) { return point{i % 100 - 50, i}; }};

}  // namespace

FOREGONE_EXPORT_AS(c_dividers, (by, edge, taps, ratio), solutions<dividers>);
FOREGONE_EXPORT_AS(c_best_divider, (ratio, taps, edge, by), best<dividers>);
FOREGONE_EXPORT_AS(c_no_dividers, (by, edge, taps, ratio), solutions<no_dividers>);
FOREGONE_EXPORT_AS(c_notes, (key, by, taps), best_by<divider, 12, 9>);
FOREGONE_EXPORT_AS(c_points, (x, y), packed<points>);
FOREGONE_EXPORT_AS(c_boards, (), solutions<queens<4>>);

TEST_CASE("a C struct is filled by the names of its members", "[table]") {
    REQUIRE(c_dividers_count == 32);
    const c_divider& last = c_dividers[31];
    CHECK((last.by == 15 && last.edge == C_RISING && last.taps[0] == 2 && last.taps[1] == 1));
    CHECK(last.ratio == 3.75F);
    CHECK((c_best_divider.by == 15 && c_best_divider.edge == C_FALLING));
    CHECK((c_best_divider_count == 1 && c_no_dividers_count == 0 && c_no_dividers[0].by == 0));
    CHECK((c_notes[1].key == 9 && c_notes[1].by == 9 && c_notes[1].taps[1] == 2));
    for (int i = 0; i != 1000; ++i) REQUIRE((c_points[i].x == i % 100 - 50 && c_points[i].y == i));
    CHECK((c_boards_count == 2 && c_boards[1][0] == 2 && c_boards[1][3] == 1));
}
