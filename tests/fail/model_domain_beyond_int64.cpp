// expect: does not fit int64_t
// allow: a second error on Clang
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(var<"reload">(one_of(~0ULL)));
constexpr auto row = first<m>;
