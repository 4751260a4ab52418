// expect: does not fit the stored type
// expect-clang14: 'r', 'e', 'l', 'o', 'a', 'd'
// expect: "reload"
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(var<"reload", unsigned char>(between(1, 1000)));
constexpr auto row = first<m>;
