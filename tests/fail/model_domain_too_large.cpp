// expect: over 2.32 values
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(var<"reload">(between(0LL, 1LL << 32)));
constexpr auto row = first<m>;
