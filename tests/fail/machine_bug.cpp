// expect: overflow|outside the range
// forbid: budget
// allow: long lines
#include <foregone/machine.hpp>

using namespace foregone;

struct machine {
    constexpr int start() const { return {}; }
    constexpr auto choices(const int&) const { return between(1, 1); }
    constexpr void choose(int& s, auto c) const { s = (s + c) * 10; }
};

constexpr machine m;
static_assert(deadlock_free<m>);
