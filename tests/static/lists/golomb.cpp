// The shortest ruler on which all distances differ.
#include <array>
#include <foregone/constraints.hpp>

inline constexpr int low[] = {0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 2,
                              2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 5, 5, 6};
inline constexpr int high[] = {1, 2, 3, 4, 5, 6, 7, 2, 3, 4, 5, 6, 7, 3,
                               4, 5, 6, 7, 4, 5, 6, 7, 5, 6, 7, 6, 7, 7};

inline constexpr auto search = [] {
    using namespace foregone;
    const auto mark = vars<"mark", 8>(between(0, 64));
    return model(
        mark, require("origin", mark[0] == 0),
        require("rising", terms<7>([=](auto i) { return mark[i] < mark[i + 1]; })),
        require("gaps", distinct(terms<28>([=](auto k) { return mark[high[k]] - mark[low[k]]; }))),
        minimize(mark[7]), output<"optimum", int>(mark[7]));
}();

static_assert(foregone::best<search>.get<"optimum">() == 34);
static_assert(foregone::best<search>.get<"mark">() == std::array{0, 1, 4, 9, 15, 22, 32, 34});
