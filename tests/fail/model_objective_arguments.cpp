// expect: takes one argument for each name
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(var<"reload">(between(1, 9)), minimize<"reload">([] { return 1; }));
constexpr auto total = count<m>;
