/// The order of the tasks of each instance by their latest start. First fit moves one task at a
/// time, so sorting on from the run before takes linear time.
#pragma once

#include "../tasks.hpp"

namespace foregone::detail::solver {

template <int Places>
struct start_order {
    int shift[Places];  ///< Place `p` of an instance has its task `p + shift`.

    /// The instance has `count` places from `first`. Those that `t` does not fill go last.
    template <int Capacity>
    constexpr void sort(const task_list<Capacity>& t, int first, int count, int* sorted, run& r) {
        int moves = count;
        for (int k = 0, p = 0; k != count; moves += k - p, p = ++k) {
            const int task = k + shift[first + k];
            for (; p != 0 && task < t.count &&
                   (sorted[p - 1] >= t.count || t.high[sorted[p - 1]] > t.high[task]);
                 --p)
                sorted[p] = sorted[p - 1];
            sorted[p] = task;
        }
        for (int p = 0; p != count; ++p) shift[first + p] = sorted[p] - p;
        r.cost += 2 * cost::turn * moves;
    }
};

}  // namespace foregone::detail::solver
