// Rows that the order of declaration reaches soon, and the solver's own order does not.
#include <foregone/model.hpp>

#include "../support/rows.hpp"

using namespace foregone;

inline constexpr auto late =
    model(var<"p">(between(1, 65536)), var<"a">(between(1, 60000)),
          require<"p", "a">("exact", [](auto p, auto a) { return p * a == 3 * 59999 && p <= a; }));
static_assert(row_is(first<late>, 3, 59999));
