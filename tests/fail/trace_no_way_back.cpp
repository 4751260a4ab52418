// allow: long lines
// expect: cannot always be reached|start: 0
// expect-clang14: after_choices<2>
// expect: 1. 2: 2
// expect: cannot always be reached
#include <foregone/machine.hpp>

using namespace foregone;

struct machine {
    constexpr int start() const { return {}; }
    constexpr auto choices(const int&) const { return between(1, 2); }
    constexpr void choose(int& s, auto c) const { s = s == 2 ? 2 : (s + c) % 3; }
};

constexpr machine m;
static_assert(always_can_reach<m, [](int s) { return s == 0; }>);
