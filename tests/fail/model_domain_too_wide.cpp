// expect: does not fit the stored type
// expect: "reload"
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(var<"reload", unsigned char>(between(1, 1000)));
