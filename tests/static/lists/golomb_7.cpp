// The shortest ruler of 7 marks on which all distances differ. OEIS A003022 has its length.
#include <array>
#include <foregone/constraints.hpp>

inline constexpr int low[] = {0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 5};
inline constexpr int high[] = {1, 2, 3, 4, 5, 6, 2, 3, 4, 5, 6, 3, 4, 5, 6, 4, 5, 6, 5, 6, 6};

inline constexpr auto search = [] {
    using namespace foregone;
    const auto mark = vars<"mark", 7>(between(0, 49));
    return model(
        mark, require("origin", mark[0] == 0),
        require("rising", terms<6>([=](auto i) { return mark[i] < mark[i + 1]; })),
        require("gaps", distinct(terms<21>([=](auto k) { return mark[high[k]] - mark[low[k]]; }))),
        minimize(mark[6]));
}();

static_assert(foregone::best<search>.get<"mark">() == std::array{0, 1, 4, 10, 18, 23, 25});
