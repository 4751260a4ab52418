// The expected values are counted by hand from the rules.
#include "../support/guards.hpp"

#include "../support/names.hpp"
#include "../support/rows.hpp"

using namespace foregone;

inline constexpr auto division = guards::division(99);
static_assert(count<division> == 16 && row_is(first<division>, 0, 1) &&
              row_is(solutions<division>.back(), 5, 6) && verify<division, 3, 4>);
static_assert(count_solutions(division) == 16);

inline constexpr auto lookup = guards::lookup(60);
static_assert(count<lookup> == 10 && row_is(first<lookup>, 6, 0, 2) &&
              row_is(solutions<lookup>.back(), 9, 0, 2));

inline constexpr auto later = guards::declared_later(4);
static_assert(count<later> == 12 && row_is(first<later>, 1, 0, 1));

inline constexpr auto objective = guards::objective(5);
static_assert(count<objective> == 5 && row_is(best<objective>, 2, 4));

inline constexpr auto pairs = guards::pairs(5);
static_assert(count<pairs> == 16 && row_is(solutions<pairs>.back(), 3, 4, 5));

inline constexpr auto unreached = guards::unreached(0);
static_assert(count<unreached> == 0 && names_are(clash<unreached>, "clock"));
