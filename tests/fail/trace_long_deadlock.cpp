// allow: long lines
// expect: can deadlock|start:
// expect-clang14: after_steps<5000>
// expect: 4980 more steps
// expect-clang14: tick, tick
// expect: 5000. tick: level = 5000
// expect: can deadlock
#include <foregone/machine.hpp>

using namespace foregone;

enum input { tick = 1000, idle };
struct tank {
    int level;
};

struct machine {
    constexpr tank start() const { return {}; }
    constexpr auto choices(const tank&) const { return one_of(tick, idle); }
    constexpr void choose(tank& s, auto c) const { s.level += c == tick; }
    constexpr bool allows(const tank& s, input) const { return s.level != 5000; }
};

constexpr machine m;
static_assert(deadlock_free<m>);
