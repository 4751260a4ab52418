// expect: does not fit the stored type
// expect: "reload"
// allow: a second error on Clang
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(var<"reload", unsigned char>(between(1, 1000)));
constexpr auto row = first<m>;
