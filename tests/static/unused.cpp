// Searches that only static_assert uses. At -O0, GCC emits every constexpr variable that has
// internal linkage, as a slice of this problem would if it were one. See unused.cmake.
#include <foregone/queens.hpp>

#include "../support/problems.hpp"

namespace {
struct hidden : multiples<10, 4> {};
constexpr hidden problem{{3}};
}  // namespace

static_assert(foregone::count<problem> == 3334 && foregone::first<problem> == 0);
static_assert(foregone::solutions<foregone::queens<8>>.size() == 92);
