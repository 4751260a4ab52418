// expect: cannot hold every index
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m =
    model(vars<"v", 3>(between(0, 1)).labelled([](bool i) { return i ? "a" : "b"; }));
constexpr auto total = count<m>;
