// expect: a negative length, demand or size
// expect: at_element<1>
// expect-clang14: 'l', 'e', 'd'
// expect: "led"
#include <foregone/constraints.hpp>

using namespace foregone;

constexpr const char* names[] = {"adc", "led", "motor"};
constexpr auto v = vars<"v", 3>(between(0, 900)).labelled([](auto i) { return names[i]; });
constexpr auto m = model(v, require("rule", cumulative(v, 4, std::array{5, -1, 5}, 9)));
constexpr auto row = first<m>;
