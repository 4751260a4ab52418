// allow: long lines
// expect: keeps taking new values|timer.ticks
// expect-clang14: 't', 'i', 'c', 'k', 's'
// expect: timer.ticks, from 0 to
// expect: keeps taking new values
#include <foregone/machine.hpp>

using namespace foregone;

struct state {
    int sample;
    struct {
        unsigned ticks;
    } timer;
};

struct machine {
    constexpr state start() const { return {}; }
    constexpr auto choices(const state&) const { return between(1, 2); }
    constexpr void choose(state& s, auto c) const { s.sample = c * 30000, ++s.timer.ticks; }
    static constexpr int max_nodes = 20'000;
};

constexpr machine m;
constexpr auto states = state_count<m>;
