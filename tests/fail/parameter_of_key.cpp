// expect: parameter cannot hold every value.*Take it as auto
// expect-clang14: variables.*'b'
// expect: variables.*"b"
#include <cstdint>
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m = model(var<"a">(between(0, 9)), var<"b">(between(-1, 9)),
                         all_different_by("own", [](std::uint8_t x) { return x / 2; }));
constexpr auto total = count<m>;
