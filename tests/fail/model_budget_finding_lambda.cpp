// expect: while looking for a row, mostly in this lambda
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto m = model(var<"n">(between(1, 1'000'000)), max_nodes(2000),
                         require("never", [](auto n) { return n * n % 1000 == 3; }));
constexpr auto row = first<m>;
