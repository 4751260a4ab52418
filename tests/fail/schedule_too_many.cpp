// expect: at most 256 items
#include <foregone/constraints.hpp>

using namespace foregone;

constexpr const char* names[] = {"adc", "led", "motor"};
constexpr auto v = vars<"v", 3>(between(0, 900)).labelled([](auto i) { return names[i]; });
constexpr auto m =
    model(v, require("rule", no_overlap(terms<300>([](auto i) { return v[i % 3]; }), 1)));
constexpr auto row = first<m>;
