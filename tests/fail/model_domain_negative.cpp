// expect: does not fit the stored type
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(var<"reload", unsigned long long>(one_of(3, -1, 4)));
constexpr auto row = first<m>;
