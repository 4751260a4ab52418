// Periodic tasks on one core, in microseconds, with the least time from the sensor to the motor.
#pragma once

#include <foregone/constraints.hpp>

// clang-format off
enum task : unsigned char { sample, filter, control, drive, report, task_count };
inline constexpr const char* task_names[] = {"sample", "filter", "control", "drive", "report"};
inline constexpr int period[] = {500, 1000, 1000, 1000, 2000};
inline constexpr int length[] = {85, 140, 110, 60, 260};

inline constexpr auto schedule = [] {
    using namespace foregone;
    const auto offset = vars<"offset", task_count>(between(0, 2000))
                            .labelled([](auto i) { return task_names[i]; });
    const auto end = offset + length;
    return model(offset,
                 require("in_period", end <= period),
                 require("one_core", no_overlap(offset, length).every(period)),
                 require("chain", terms<3>([=](auto i) { return end[i] <= offset[i + 1]; })),
                 minimize(end[drive] - offset[sample]));
}();
// clang-format on
