// expect: cannot test a term.*if_else.*lambda
// allow: a second error
#include <foregone/prove.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 65'535));
constexpr auto word = integer_cast<std::uint32_t>(x);
constexpr auto clamped(auto v) {
    if (v > 255U) return v & 255U;
    return v & 127U;
}
constexpr auto result = clamped(word);
