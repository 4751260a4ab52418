// expect: outside its domain
// expect-clang14: outside_domain.*'v', '.', '1', '.'
// expect: outside_domain.*"v.1."
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(var<"reload">(between(1, 9)), vars<"v", 2>(one_of(1, 5)),
                         require<"reload">("is_odd", [](auto r) { return r % 2 == 1; }),
                         require<"reload">("is_small", [](auto r) { return r < 5; }));
static_assert(verify<m, 3, 1, 2>);
