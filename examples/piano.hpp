// Timer settings for the 88 keys of a piano, by MIDI note number.
#pragma once

#include <array>
#include <foregone/table.hpp>

#include "timer.hpp"

inline constexpr std::array<int, 88> midi_notes = [] {
    std::array<int, 88> notes{};
    for (int next = 21; int& note : notes) note = next++;
    return notes;
}();

/// Equal temperament from A0, to the nearest millihertz.
constexpr int millihertz(int note) {
    constexpr double semitone = 1.0594630943592953;
    double pitch = 27'500;
    for (int below = midi_notes[0]; below != note; ++below) pitch *= semitone;
    return static_cast<int>(2 * pitch + 1) / 2;
}

constexpr auto timer_for(int note) { return timer(84'000'000, millihertz(note) / 1000.0); }

inline constexpr auto& piano = foregone::best_by_each<timer_for, midi_notes>;
