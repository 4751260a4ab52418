// expect: names a variable twice
// allow: a second error on Clang
// allow: long lines
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(var<"reload">(between(1, 9)), all_different<"reload", "reload">("apart"));
constexpr auto row = first<m>;
