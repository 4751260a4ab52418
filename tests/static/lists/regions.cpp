#include "../../../examples/regions.hpp"

#include <array>

// For the benchmark.
inline constexpr auto& search = memory_map;
static_assert(foregone::best<memory_map>.get<"top">() == 98304);
static_assert(foregone::best<memory_map>.get<"start">() ==
              std::array{8192, 32768, 5120, 16384, 65536, 6144, 24576, 7168, 81920, 6656, 12288});
