#include "../../../examples/knapsack.hpp"

#include <array>

// For the benchmark.
inline constexpr auto& search = fast_ram;
static_assert(foregone::best<fast_ram>.get<"saved">() == 10234);
static_assert(foregone::best<fast_ram>.get<"take">() == std::array{1, 0, 1, 1, 1, 0, 1, 0, 0, 0,
                                                                   1, 1, 1, 1, 0, 0, 0, 1, 0, 1,
                                                                   1, 0, 0, 0, 1, 1, 1, 1, 1, 1});
