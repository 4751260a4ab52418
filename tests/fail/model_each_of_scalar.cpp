// expect: take a vars as their first name
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(var<"reload">(between(1, 9)),
                         require_each<"reload">("odd", [](auto i, auto r) { return r != i; }));
constexpr auto total = count<m>;
