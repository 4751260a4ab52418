// expect: parameter cannot hold every value.*Take it as auto
// expect-clang14: variables.*'i', 'n', 'd', 'e', 'x'
// expect: variables.*"index"
#include <cstdint>
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(vars<"v", 129>(between(0, 1)),
                         require_pairs<"v">("rising", [](auto, auto a, std::int8_t j, auto b) {
                             return j < 0 || a <= b;
                         }));
constexpr auto total = count<m>;
