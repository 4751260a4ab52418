// Tasks share resources of limited capacity, and some wait for others. Finish early.
// The instance is Bl2001 of Baptiste and Le Pape, through the MiniZinc benchmarks (MIT).
#include <array>
#include <foregone/constraints.hpp>

inline constexpr int length[] = {4, 1, 1, 2, 2, 5, 1, 3, 3, 4, 1, 6, 3, 1, 1, 2, 3, 3, 5, 4};
inline constexpr int demand[][20] = {{0, 0, 1, 3, 3, 3, 1, 1, 1, 2, 1, 1, 1, 0, 2, 2, 2, 3, 2, 2},
                                     {3, 1, 2, 3, 0, 2, 1, 2, 2, 0, 1, 0, 3, 0, 2, 3, 0, 4, 0, 2},
                                     {1, 3, 2, 0, 1, 1, 1, 0, 0, 0, 3, 1, 2, 2, 0, 0, 2, 2, 1, 1}};
inline constexpr int capacity[] = {6, 6, 6};
inline constexpr int earlier[] = {0, 1, 2, 2, 3, 3, 4, 5, 7, 7, 8, 10, 11, 16};
inline constexpr int later[] = {2, 18, 10, 12, 6, 9, 14, 8, 17, 18, 10, 12, 15, 17};

inline constexpr auto search = [] {
    using namespace foregone;
    const auto start = vars<"start", 20>(between(0, 55));
    const auto end = start + length;
    return model(
        start,
        require("order", terms<14>([=](auto k) { return end[earlier[k]] <= start[later[k]]; })),
        require("room", terms<3>([=](auto r) {
                    return cumulative(start, length, demand[r], capacity[r]);
                })),
        minimize(max(end)), output<"optimum", int>(max(end)));
}();

static_assert(foregone::best<search>.get<"optimum">() == 16);
static_assert(foregone::best<search>.get<"start">() ==
              std::array{0, 0, 4, 10, 0, 2, 12, 4, 7, 12, 10, 0, 11, 4, 6, 14, 1, 7, 7, 12});
