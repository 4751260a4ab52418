// expect: is not a constant expression
// allow: long lines
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto above(int limit) {
    return model(var<"x">(between(1, 9)), require("large", [&](auto x) { return x > limit; }));
}
constexpr auto m = above(5);
