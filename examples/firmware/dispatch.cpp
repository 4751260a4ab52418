// Turns the schedule into a table of calls in flash, and runs one round of it.
#include <array>
#include <cstddef>
#include <cstdint>

#include "parts.h"
#include "print.h"
#include "schedule.hpp"

namespace {

template <task Which>
void run_task() {
    print(task_names[Which]);
}

struct call {
    std::uint16_t time;
    void (*run)();
};

constexpr int round_time = period[report];

constexpr auto calls = [] {
    constexpr std::array bodies{run_task<sample>, run_task<filter>, run_task<control>,
                                run_task<drive>, run_task<report>};
    constexpr auto offset = foregone::best<schedule>.get<"offset">();
    constexpr std::size_t count = [] {
        int all = 0;
        for (const int each : period) all += round_time / each;
        return static_cast<std::size_t>(all);
    }();
    std::array<call, count> table{};
    std::size_t next = 0;
    for (int time = 0; time != round_time; ++time)
        for (std::size_t i = 0; i != task_count; ++i)
            if (time % period[i] == offset[i])
                table[next++] = {static_cast<std::uint16_t>(time), bodies[i]};
    return table;
}();

}  // namespace

/// A real dispatcher would wait for a timer to reach each time.
void run_one_round() {
    print("calls:");
    for (const call& next : calls) {
        print_field(" ", next.time);
        print(" ");
        next.run();
    }
    print("\n");
}
