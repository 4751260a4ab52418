// Jobs of 5 steps each, in order. A machine runs one step at a time. Finish early.
// The instance is la01 of Lawrence, through JSPLIB.
#include <array>
#include <foregone/constraints.hpp>

inline constexpr int machine[] = {1, 0, 4, 3, 2, 0, 3, 4, 2, 1, 3, 4, 1, 2, 0, 1, 0,
                                  4, 2, 3, 0, 3, 2, 1, 4, 1, 2, 4, 0, 3, 3, 4, 1, 2,
                                  0, 2, 0, 1, 3, 4, 3, 1, 4, 0, 2, 4, 3, 2, 1, 0};
inline constexpr int length[] = {21, 53, 95, 55, 34, 21, 52, 16, 26, 71, 39, 98, 42, 31, 12, 77, 55,
                                 79, 66, 77, 83, 34, 64, 19, 37, 54, 43, 79, 92, 62, 69, 77, 87, 87,
                                 93, 38, 60, 41, 24, 83, 17, 49, 25, 44, 98, 77, 79, 43, 75, 96};

inline constexpr auto search = [] {
    using namespace foregone;
    const auto start = vars<"start", 50>(between(0, 2849));
    const auto end = start + length;
    return model(start, require("order", terms<49>([=](auto i) {
                                    return (i + 1) % 5 == 0 || end[i] <= start[i + 1];
                                })),
                 require("machines", no_overlap(start, length).on(machine)), minimize(max(end)),
                 output<"optimum", int>(max(end)));
}();

static_assert(foregone::best<search>.get<"optimum">() == 666);
static_assert(foregone::best<search>.get<"start">() ==
              std::array{0,   21,  77,  172, 227, 0,   227, 353, 448, 474, 279, 448, 546,
                         604, 635, 124, 261, 369, 474, 540, 74,  318, 540, 604, 629, 21,
                         75,  274, 353, 445, 17,  197, 274, 361, 541, 0,   157, 217, 352,
                         546, 0,   75,  172, 217, 261, 0,   86,  165, 361, 445});
