// expect: outside its domain
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(var<"reload">(between(1, 9)), vars<"v", 2>(one_of(1, 5)),
                         require<"reload">("is_odd", [](auto r) { return r % 2 == 1; }),
                         require<"reload">("is_small", [](auto r) { return r < 5; }));
static_assert(verify<m, 0x1'0000'0003, 1, 1>);
