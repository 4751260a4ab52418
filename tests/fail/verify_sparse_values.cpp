// expect: break this rule
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m =
    model(vars<"v", 3>(between(0, 1)), require<"v[1]">("reserved", [](auto v) { return v == 0; }));
constexpr auto with(std::size_t bit) {
    std::array<int, 3> all{};
    all[bit] = 1;
    return all;
}
static_assert(verify<m, with(0)>);
static_assert(verify<m, with(1)>);
