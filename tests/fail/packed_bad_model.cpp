// expect: does not fit the stored type
// allow: a second error on Clang
#include <foregone/model.hpp>
#include <foregone/table.hpp>

using namespace foregone;

constexpr auto m = model(var<"n", std::uint8_t>(between(1, 256)));
constexpr const auto& table = packed<m>;
