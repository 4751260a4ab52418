// Jobs of 6 steps each, in order. A machine runs one step at a time. Finish early.
// The instance is ft06 of Fisher and Thompson, through JSPLIB.
#include <array>
#include <foregone/constraints.hpp>

inline constexpr int machine[] = {2, 0, 1, 3, 5, 4, 1, 2, 4, 5, 0, 3, 2, 3, 5, 0, 1, 4,
                                  1, 0, 2, 3, 4, 5, 2, 1, 4, 5, 0, 3, 1, 3, 5, 0, 4, 2};
inline constexpr int length[] = {1, 3, 6, 7, 3, 6, 8, 5, 10, 10, 10, 4, 5, 4, 8, 9,  1, 7,
                                 5, 5, 5, 3, 8, 9, 9, 3, 5,  4,  3,  1, 3, 3, 9, 10, 4, 1};

inline constexpr auto search = [] {
    using namespace foregone;
    const auto start = vars<"start", 36>(between(0, 197));
    const auto end = start + length;
    return model(start, require("order", terms<35>([=](auto i) {
                                    return (i + 1) % 6 == 0 || end[i] <= start[i + 1];
                                })),
                 require("machines", no_overlap(start, length).on(machine)), minimize(max(end)),
                 output<"optimum", int>(max(end)));
}();

static_assert(foregone::best<search>.get<"optimum">() == 55);
static_assert(foregone::best<search>.get<"start">() ==
              std::array{0, 1,  16, 22, 38, 49, 0,  8,  13, 28, 38, 48, 1,  6,  10, 18, 27, 30,
                         8, 13, 22, 29, 37, 45, 13, 22, 25, 41, 48, 52, 13, 16, 19, 28, 45, 49});
