// The functions to move into a small, fast RAM, for the greatest gain.
#pragma once

#include <foregone/constraints.hpp>

// clang-format off
inline constexpr int bytes[] = {336, 1228, 192, 584, 304, 1076, 984, 1028, 1396, 840, 492, 256, 1060, 120,
    860, 948, 1308, 68, 1488, 976, 608, 1540, 532, 1272, 272, 712, 124, 108, 116, 1392};
inline constexpr int gain[] = {574, 29, 410, 722, 241, 452, 763, 49, 560, 247, 802, 468, 527, 586, 258, 373,
    256, 713, 244, 799, 490, 316, 42, 446, 877, 589, 677, 122, 210, 664};

inline constexpr auto fast_ram = [] {
    using namespace foregone;
    const auto take = vars<"take", 30>(between(0, 1));
    const auto saved = sum(gain * take);
    return model(take, require("room", sum(bytes * take) <= 8704),
                 maximize(saved), output<"saved", int>(saved));
}();
// clang-format on
