// expect: .on and .every once each
#include <foregone/constraints.hpp>

using namespace foregone;

constexpr const char* names[] = {"adc", "led", "motor"};
constexpr auto v = vars<"v", 3>(between(0, 900)).labelled([](auto i) { return names[i]; });
constexpr auto m = model(v, require("rule", no_overlap(v, 1).every(5).every(10)));
constexpr auto row = first<m>;
