// expect: outside its domain
// expect: "data"
#include <foregone/formula.hpp>

using namespace foregone;

constexpr const char* signals[] = {"the clock of the second display port, inverted", "data"};
constexpr auto m = model(vars<"pin", 2>(between(1, 4)).labelled([](auto i) { return signals[i]; }),
                         require_each<"pin">("bonded", [](auto, auto pin) { return pin != 3; }));
static_assert(verify<m, 1, 5>);
