// Machines for foregone_precompute.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <foregone/machine.hpp>
#include <utility>

#include "../../examples/update.hpp"

/// The 3 x 3 sliding puzzle. A choice is the square that the hole moves to.
struct sliding {
    using state = std::array<std::uint8_t, 9>;

    static constexpr unsigned hole(const state& s) {
        unsigned at = 0;
        while (s[at] != 0) ++at;
        return at;
    }

    constexpr state start() const { return {1, 2, 3, 4, 5, 6, 7, 8, 0}; }
    constexpr auto choices(const state& s) const {
        const unsigned own = 1U << hole(s);
        return foregone::bits((own >> 3 | own << 3 | (own & 0666) >> 1 | (own & 0333) << 1) & 0777);
    }
    constexpr void choose(state& s, int to) const {
        std::swap(s[hole(s)], s[static_cast<unsigned>(to)]);
    }
};

inline constexpr sliding puzzle;
constexpr bool solved(const sliding::state& s) { return s == puzzle.start(); }

namespace oven {

// NOLINTNEXTLINE(performance-enum-size): as C would have it.
enum knob { down = -1, up = 1, door = 256 };

struct state {
    std::int16_t degrees;
    bool is_open;
    char shown;
    float share;
};

struct machine {
    constexpr state start() const { return {-20, false, '"', 0}; }
    constexpr auto choices(const state& /*s*/) const { return foregone::one_of(down, up, door); }
    constexpr bool allows(const state& s, knob k) const {
        return k == door || (!s.is_open && s.degrees != (k == up ? 280 : -20));
    }
    constexpr void choose(state& s, knob k) const {
        const auto degrees = static_cast<std::int16_t>(s.degrees + (k == door ? 0 : 150 * k));
        s = {degrees, s.is_open != (k == door), degrees > 0 ? '\xB0' : '"',
             degrees > 0 ? -0.5F : 0};
    }
};

inline constexpr machine small;
inline constexpr auto is_hot = [](const state& s) { return s.degrees == 280; };

}  // namespace oven
