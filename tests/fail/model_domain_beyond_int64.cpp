// expect: does not fit int64_t
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(var<"reload">(one_of(~0ULL)));
constexpr auto row = first<m>;
