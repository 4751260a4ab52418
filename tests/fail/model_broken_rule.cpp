// expect: not a structure or union|non-class type
// forbid: does not fit the names
// allow: long lines
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(vars<"v", 2>(between(1, 9)),
                         require<"v[0]">("odd", [](auto a) { return a.size() == 2; }));
constexpr auto total = count<m>;
