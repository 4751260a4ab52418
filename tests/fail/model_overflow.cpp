// expect: overflow in constant expression|outside the range of representable
// forbid: budget|no solution
// allow: long lines
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(var<"reload">(between(1, 9)),
                         require("big", [](auto r) { return r * 4'000'000'000'000'000'000 < 0; }));
constexpr auto row = first<m>;
