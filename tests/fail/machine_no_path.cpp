// expect: no reachable state passes the test
#include <foregone/machine.hpp>

using namespace foregone;

struct machine {
    constexpr int start() const { return {}; }
    constexpr auto choices(const int&) const { return between(1, 2); }
    constexpr void choose(int& s, auto c) const { s = (s + c) % 100; }
};

constexpr machine m;
constexpr auto path = shortest_path<m, [](int s) { return s < 0; }>;
