// expect: unsigned parameter.*Take it as auto, and cast inside
// expect-clang14: unsigned_parameter.*'n'
// expect: unsigned_parameter.*"n"
#include <cstdint>
#include <foregone/model.hpp>

using namespace foregone;

constexpr auto m =
    model(var<"n">(between(10, 432)),
          require<"n">("vco", [](std::uint32_t n) { return 12'000'000 * n <= 432'000'000; }));
constexpr auto total = count<m>;
