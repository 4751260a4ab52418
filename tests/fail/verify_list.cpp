// expect: the values given break this rule
// expect: at_element<1>
// expect: "led"
// expect-clang14: name<
// expect: 105 <= 100 is false
#include <foregone/constraints.hpp>

using namespace foregone;

constexpr const char* names[] = {"adc", "led", "motor"};
constexpr auto v = vars<"v", 3>(between(0, 900)).labelled([](auto i) { return names[i]; });
constexpr auto m = model(v, require("due", v + 10 <= 100));
constexpr bool fine = verify<m, 5, 95, 99>;
