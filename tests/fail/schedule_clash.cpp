// expect: these rules clash
// expect: "adc".*"motor"
// forbid: "led"
// allow: long lines
#include <foregone/constraints.hpp>

using namespace foregone;

constexpr const char* names[] = {"adc", "led", "motor"};
constexpr auto v = vars<"v", 3>(between(0, 900)).labelled([](auto i) { return names[i]; });
constexpr auto m = model(v, require("rule", no_overlap(v, std::array{60, 1, 50}).every(100)));
constexpr auto row = first<m>;
