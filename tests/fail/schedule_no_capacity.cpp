// expect: needs a capacity
#include <foregone/constraints.hpp>

using namespace foregone;

constexpr const char* names[] = {"adc", "led", "motor"};
constexpr auto v = vars<"v", 3>(between(0, 900)).labelled([](auto i) { return names[i]; });
constexpr auto m = model(v, require("rule", bin_packing(v, 1, terms())));
constexpr auto row = first<m>;
