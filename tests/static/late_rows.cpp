// Rows that the order of declaration reaches soon, and the solver's own order does not.
#include <foregone/model.hpp>

#include "../support/rows.hpp"

using namespace foregone;

inline constexpr auto late =
    model(var<"p">(between(1, 65536)), var<"a">(between(1, 60000)),
          require<"p", "a">("exact", [](auto p, auto a) { return p * a == 3 * 59999 && p <= a; }));
static_assert(row_is(first<late>, 3, 59999));

// The solver would begin with the narrowest variable, whose first values have no row.
inline constexpr auto cuboid =
    model(var<"a">(between(1, 2000)), var<"b">(between(1, 1500)), var<"c">(between(1, 1000)),
          require<"c">("not flat", [](auto c) { return c > 1; }),
          require("volume", [](auto a, auto b, auto c) { return a * b * c == 59 * 997 && b < c; }));
static_assert(row_is(first<cuboid>, 1, 59, 997));
