// The order of rows, ties, and the choice among minimal clashes.
#include <array>
#include <cstddef>
#include <cstdint>
#include <foregone/model.hpp>

#include "../support/names.hpp"
#include "../support/rows.hpp"

using namespace foregone;

// Rows follow each domain's own order, whichever variable is the most constrained.
inline constexpr auto listed =
    model(var<"a">(one_of(9, 1, 5, 1)), var<"b">(between(0, 199)), var<"c">(one_of(2, 1)),
          require("sum", [](auto a, auto b, auto c) { return a + b == 100 * c; }),
          minimize<"a">([](auto a) { return a % 8; }));
static_assert(count<listed> == 8 && row_is(first<listed>, 9, 91, 1));
static_assert(row_is(solutions<listed>[1], 9, 191, 2) && row_is(solutions<listed>[2], 1, 99, 1) &&
              row_is(solutions<listed>[4], 5, 95, 1) && row_is(solutions<listed>[7], 1, 199, 2));
static_assert(row_is(best<listed>, 9, 91, 1));

// The earliest row wins a tie, though its last variable is the greatest.
inline constexpr auto tied =
    model(var<"a">(between(1, 40)), var<"b">(between(1, 3)), var<"free">(one_of(7, 3)),
          require<"a", "b">("enough", [](auto a, auto b) { return a * b >= 12; }),
          minimize<"a", "b">([](auto a, auto b) { return a * b; }));
static_assert(row_is(best<tied>, 4, 3, 7));

// A model is a problem.
static_assert(problem<decltype(tied)> && count<tied> == 202);

// Of several minimal clashes, the one that keeps the earliest rules and variables.
inline constexpr auto torn = model(var<"x">(between(0, 9)), var<"y">(between(0, 9)),
                                   require<"y">("y_high", [](auto y) { return y > 6; }),
                                   require<"x">("x_high", [](auto x) { return x > 6; }),
                                   require("sum", [](auto x, auto y) { return x + y < 12; }),
                                   require<"x">("x_low", [](auto x) { return x < 3; }),
                                   require<"y">("y_low", [](auto y) { return y < 3; }));
static_assert(names_are(clash<torn>, "y_high", "x_high", "sum"));
static_assert(names_are(clash_variables<torn>, "x", "y"));

inline constexpr auto crowded = model(vars<"v", 6>(between(1, 3)), all_different("apart"));
static_assert(names_are(clash_variables<crowded>, "v[0]", "v[1]", "v[2]", "v[3]"));
