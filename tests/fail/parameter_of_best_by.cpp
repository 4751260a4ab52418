// expect: parameter cannot hold this key
// allow: a second error on Clang
#include <cstdint>
#include <foregone/formula.hpp>
#include <foregone/table.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 9));
constexpr auto near(std::uint8_t aim) { return model(x, minimize(abs(x - aim))); }
constexpr auto& table = best_by<near, 3, 260>;
