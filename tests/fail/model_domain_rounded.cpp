// expect: would cut or round a value
#include <foregone/formula.hpp>

using namespace foregone;

constexpr auto hz = var<"hz", float>(between(24'000'000, 48'000'000));
constexpr auto m = model(hz, require("wanted", hz == 33'333'333));
constexpr auto row = first<m>;
