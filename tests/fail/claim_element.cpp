// expect: this claim is broken
// expect-clang14: name<
// expect: element 1: .*8 > 8 is false, .*v.led. = 1
#include <foregone/prove.hpp>

using namespace foregone;

constexpr const char* names[] = {"adc", "led"};
constexpr int limits[] = {3, 8};
constexpr auto v = vars<"v", 2>(between(1, 9)).labelled([](auto i) { return names[i]; });
constexpr auto m = model(v, claim("above", v + 7 > limits));
static_assert(proven<m>);
