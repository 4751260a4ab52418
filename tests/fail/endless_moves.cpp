// expect: at most 60,000 states
#include <foregone/machine.hpp>

using namespace foregone;

struct machine {
    constexpr int start() const { return {}; }
    constexpr auto choices(const int&) const { return between(1, 1); }
    constexpr void choose(int& s, auto c) const { s = (s + c) % 60'001; }
};

constexpr machine m;
constexpr auto& moves = next_move<m, [](int s) { return s == 0; }>;
