// expect: division by zero|is not a constant expression
// forbid: budget
// allow: long lines
#include <foregone/machine.hpp>

using namespace foregone;

struct machine {
    constexpr int start() const { return {}; }
    constexpr auto choices(const int&) const { return between(1, 2); }
    constexpr void choose(int& s, auto c) const { s = (s + c) % 100; }
};

constexpr machine m;
constexpr bool is_fine(int s) { return 100 / (70 - s) != 1000; }
static_assert(always<m, is_fine>);
