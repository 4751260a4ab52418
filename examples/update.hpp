// A firmware update with two slots, whose power may fail at any step, and the machine that checks
// it.
#pragma once

#include <cstdint>
#include <foregone/machine.hpp>

enum class phase : std::uint8_t { boot, run, erase, write, swap, bricked };
enum class event : std::uint8_t { proceed, power_cut, confirm };

inline constexpr int pages = 4;
inline constexpr int most_tries = 3;

struct device {
    phase now = phase::boot;
    bool active = false;    // The slot that boots,
    bool on_trial = false;  // and whether its image has yet to confirm itself.
    int tries = 0;
    int written[2] = {pages, 0};
};

/// An image on trial that never confirms itself gives way to the other slot.
constexpr void boot(device& d) {
    if (d.on_trial && d.tries == most_tries) d.active = !d.active, d.on_trial = false, d.tries = 0;
    if (d.on_trial) ++d.tries;
    d.now = d.written[d.active ? 1 : 0] == pages ? phase::run : phase::bricked;
}

/// What the firmware ships. A hasty one updates an image that is still on trial.
constexpr void step(device& d, event e, bool hasty) {
    int& spare = d.written[d.active ? 0 : 1];
    if (e == event::power_cut) {
        d.now = phase::boot;
    } else if (e == event::confirm) {
        if (d.now == phase::run) d.on_trial = false, d.tries = 0;
    } else if (d.now == phase::boot) {
        boot(d);
    } else if (d.now == phase::run) {
        if (hasty || !d.on_trial) d.now = phase::erase;
    } else if (d.now == phase::erase) {
        if (spare == 0)
            d.now = phase::write;
        else
            --spare;
    } else if (d.now == phase::write) {
        if (++spare == pages) d.now = phase::swap;
    } else if (d.now == phase::swap) {
        d.now = phase::boot, d.active = !d.active, d.on_trial = true;
    }
}

struct updater {
    bool hasty;

    constexpr device start() const { return {}; }
    constexpr auto choices(const device& /*d*/) const {
        return foregone::one_of(event::proceed, event::power_cut, event::confirm);
    }
    constexpr void choose(device& d, event e) const { step(d, e, hasty); }
};

constexpr bool alive(const device& d) { return d.now != phase::bricked; }
constexpr bool settled(const device& d) { return d.now == phase::run && !d.on_trial; }

inline constexpr updater careful{false};
inline constexpr updater in_haste{true};
