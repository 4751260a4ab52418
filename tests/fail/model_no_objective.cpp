// expect: best<P> needs an objective
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(var<"reload">(between(1, 9)));
constexpr auto row = best<m>;
