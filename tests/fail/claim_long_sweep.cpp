// expect: tried on every input.*foregone_precompute with QUERIES proven
#include <foregone/prove.hpp>

using namespace foregone;

constexpr auto m = model(var<"x">(between(0U, UINT32_MAX)),
                         claim("any", [](std::uint32_t v) { return v / 2 <= v; }));
static_assert(proven<m>);
