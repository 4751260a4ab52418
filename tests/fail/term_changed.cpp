// expect: a term cannot change
// allow: a second error
#include <foregone/prove.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 65'535));
constexpr auto word = integer_cast<std::uint32_t>(x);
constexpr auto mixed(auto v) {
    v ^= v >> 4;
    return v;
}
constexpr auto result = mixed(word);
