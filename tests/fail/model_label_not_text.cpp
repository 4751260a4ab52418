// expect: labelled is for a vars
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto m = model(vars<"v", 2>(between(0, 1)).labelled([](auto i) { return i; }));
constexpr auto row = first<m>;
