// expect: the machine needs `choices
#include <foregone/machine.hpp>

using namespace foregone;

struct machine {
    constexpr int start() const { return {}; }
    constexpr auto choices(const int&) const { return 2; }
    constexpr void choose(int& s, auto c) const { s = (s + c) % 100; }
};

constexpr machine m;
static_assert(deadlock_free<m>);
