// expect: these lists have different lengths
// expect: list_lengths<3, 2>
#include <foregone/constraints.hpp>

using namespace foregone;

constexpr const char* names[] = {"adc", "led", "motor"};
constexpr auto v = vars<"v", 3>(between(0, 900)).labelled([](auto i) { return names[i]; });
constexpr auto m = model(v, require("rule", no_overlap(v, 6).on(std::array{0, 1}).every(10)));
constexpr auto row = first<m>;
