// expect: a state has over 1,024 bytes
#include <foregone/machine.hpp>

using namespace foregone;

struct state {
    int at[300];
};

struct machine {
    constexpr state start() const { return {}; }
    constexpr auto choices(const state&) const { return between(1, 2); }
    constexpr void choose(state& s, auto c) const { s.at[0] = c; }
};

constexpr machine m;
static_assert(deadlock_free<m>);
