// The order in which to scan channels, for the least settling time in a round.
#include <array>
#include <foregone/constraints.hpp>

inline constexpr int settle[][8] = {
    {0, 22, 77, 13, 37, 20, 68, 62}, {65, 0, 88, 53, 31, 17, 67, 8}, {54, 60, 0, 82, 5, 94, 62, 39},
    {97, 34, 80, 0, 18, 45, 8, 7},   {8, 88, 74, 6, 0, 53, 92, 32},  {59, 97, 8, 72, 33, 0, 61, 68},
    {75, 34, 49, 34, 91, 33, 0, 63}, {42, 7, 58, 76, 87, 17, 28, 0}};

inline constexpr auto search = [] {
    using namespace foregone;
    const auto channel = vars<"channel", 8>(between(0, 7));
    const auto total =
        sum(terms<8>([=](auto i) { return at(settle, channel[i], channel[(i + 1) % 8]); }));
    return model(channel, require("origin", channel[0] == 0), all_different("once"),
                 minimize(total), output<"optimum", int>(total));
}();

static_assert(foregone::best<search>.get<"optimum">() == 101);
static_assert(foregone::best<search>.get<"channel">() == std::array{0, 3, 6, 1, 7, 5, 2, 4});
