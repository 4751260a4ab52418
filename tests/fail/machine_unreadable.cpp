// expect: two states cannot be compared.*key
#include <foregone/machine.hpp>

using namespace foregone;

struct state {
    const char* name;
};

struct machine {
    constexpr state start() const { return {}; }
    constexpr auto choices(const state&) const { return between(1, 2); }
    constexpr void choose(state& s, auto c) const { s.name += c; }
};

constexpr machine m;
static_assert(deadlock_free<m>);
