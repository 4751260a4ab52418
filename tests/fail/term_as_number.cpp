// expect: a term is no number
#include <foregone/prove.hpp>

using namespace foregone;

constexpr auto x = var<"x">(between(0, 65'535));
constexpr auto word = integer_cast<std::uint32_t>(x);
constexpr auto scaled(auto v) { return static_cast<std::uint16_t>(v * 3U); }
constexpr auto limit = scaled(word);
