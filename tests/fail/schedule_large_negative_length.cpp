// expect: negative length
#include <foregone/constraints.hpp>

using namespace foregone;

constexpr auto start = vars<"start", 2>(between(0, 3));
constexpr auto m = model(start, require("core", no_overlap(start, -(1LL << 55))));
constexpr auto total = count<m>;
