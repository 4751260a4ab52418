// expect: this claim is broken
// expect-clang14: '4', '1', '9', '4', '3', '0', '4'
// expect: exact: .*0 == 4294967 is false, .*for ms = 4194304
#include <foregone/prove.hpp>

using namespace foregone;

constexpr auto ms = var<"ms", std::uint32_t>(between(0, 4'000'000'000));
constexpr auto m = model(
    ms, claim("exact", integer_cast<std::uint32_t>(ms) * 1024U / 1000U == floor(ms * 1024 / 1000)));
static_assert(proven<m>);
