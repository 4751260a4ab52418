// expect: which changes the state
#include <foregone/machine.hpp>

using namespace foregone;

struct machine {
    constexpr int start() const { return {}; }
    constexpr auto choices(const int&) const { return between(1, 2); }
    constexpr void choose(int s, int c) const { s = (s + c) % 100; }
};

constexpr machine m;
static_assert(deadlock_free<m>);
