// expect: a test is a constexpr function
#include <foregone/machine.hpp>

using namespace foregone;

struct machine {
    constexpr int start() const { return {}; }
    constexpr auto choices(const int&) const { return between(1, 2); }
    constexpr void choose(int& s, auto c) const { s = (s + c) % 100; }
};

constexpr machine m;
constexpr bool is_fine(const char* s) { return s != nullptr; }
static_assert(always<m, is_fine>);
