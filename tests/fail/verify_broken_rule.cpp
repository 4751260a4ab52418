// expect: break this rule
// expect-clang14: "is_small"
// expect: broken_rule.*"is_small"
// expect-clang14: name<
// expect: for reload = 7
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(var<"reload">(between(1, 9)), vars<"v", 2>(one_of(1, 5)),
                         require<"reload">("is_odd", [](auto r) { return r % 2 == 1; }),
                         require<"reload">("is_small", [](auto r) { return r < 5; }));
static_assert(verify<m, 7, 1, 1>);
