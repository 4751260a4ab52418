/// Reasons about tasks that share one resource. Each function narrows the `from` and `to` of some
/// in a list, and returns false if they cannot all fit.
#pragma once

#include "../tasks.hpp"

namespace foregone::detail::solver {

/// Some tasks by their earliest start, with time running forwards or backwards.
template <int Capacity>
struct timeline {
    /// Edge finding only pays where the tasks fill this share of the time from their first start to
    /// their last end. On random job shops that saves a third of the work.
    static constexpr double tight_load = 0.875;
    /// On more tasks it would overrun an evaluation.
    static constexpr int most_edge_found = 96;

    int count;
    int task[Capacity];
    std::int64_t low[Capacity];
    std::int64_t high[Capacity];
    std::int64_t length[Capacity];
    std::int64_t raised[Capacity];  ///< The earliest start that has been found.

    /// Narrows the tasks of `all` that are listed in `among`, from one side.
    constexpr bool narrow(task_list<Capacity>& all, const int* among, int size, bool backwards,
                          run& r) {
        count = size;
        for (int k = 0; k != size; ++k) {
            const int own = among[k];
            const std::int64_t start = backwards ? -all.high[own] - all.length[own] : all.low[own];
            int place = k;
            for (; place != 0 && low[place - 1] > start; --place)
                low[place] = low[place - 1], task[place] = task[place - 1];
            low[place] = start, task[place] = own;
        }
        // The tasks from any start on must fit before the last of their ends.
        std::int64_t work = 0;
        std::int64_t deadline = -unbounded;
        std::int64_t first_due = unbounded;  // No task must start before this.
        r.cost += 2 * cost::test * size;
        for (std::int64_t k = size, own = 0, early = 0, late = 0, lasts = 0; k-- != 0;)
            if (work += length[k] = lasts = all.length[own = task[k]],
                high[k] = late = (raised[k] = early = low[k]) + all.high[own] - all.low[own],
                deadline = late + lasts > deadline ? late + lasts : deadline,
                first_due = late < first_due ? late : first_due;
                early + work > deadline)
                return false;
        follow_precedences(first_due, r);
        if (size <= most_edge_found &&
            static_cast<double>(work) >= tight_load * static_cast<double>(deadline - low[0]) &&
            !find_edges(r))
            return false;
        for (int k = 0; k != size; ++k)
            if (raised[k] != low[k])
                (backwards ? all.to : all.from)[task[k]] =
                    backwards ? -raised[k] - length[k] : raised[k];
        return true;
    }

private:
    /// Detectable precedences: a task comes after all those that must start before it can end.
    constexpr void follow_precedences(std::int64_t first_due, run& r) {
        for (int k = 0, j = 0; k != count; r.cost += cost::turn * j, j = 0, ++k) {
            const std::int64_t done = low[k] + length[k];
            if (done <= first_due) continue;
            std::int64_t free = -unbounded;
            for (; j != count && low[j] < done; ++j)
                high[j] < done&& j != k ? free = (low[j] > free ? low[j] : free) + length[j] : 0;
            if (free > raised[k]) raised[k] = free;
        }
    }

    /// For each deadline, looks at the tasks that are due by it. They must fit, and a task that
    /// cannot join those which start after some time comes after them. This is Nuijten's quadratic
    /// form.
    constexpr bool find_edges(run& r) {
        std::int64_t end[Capacity];
        std::int64_t done_from[Capacity];  ///< When those from this one on can be done.
        r.cost += cost::test * count * count;
        for (int k = 0; k != count; ++k) end[k] = high[k] + length[k];
        for (int last = 0; last != count; ++last) {
            const std::int64_t deadline = end[last];
            std::int64_t work = 0;
            std::int64_t done = -unbounded;
            for (int k = count; k-- != 0;)
                done_from[k] = end[k] <= deadline && low[k] + (work += length[k]) > done
                                   ? done = low[k] + work
                                   : done;
            if (done > deadline) return false;
            std::int64_t earlier = -unbounded;  ///< The same for those from some earlier one on.
            for (int k = 0; work != 0; ++k)
                end[k] <= deadline ? (earlier = low[k] + work > earlier ? low[k] + work : earlier,
                                      work -= length[k])
                : earlier + length[k] > deadline ? raised[k] = done > raised[k] ? done : raised[k]
                : low[k] + work + length[k] > deadline && done_from[k] > raised[k]
                    ? raised[k] = done_from[k]
                    : 0;
        }
        return true;
    }
};

template <int Capacity>
constexpr bool keep_apart(task_list<Capacity>& all, const int* among, int size, run& r) {
    timeline<Capacity> line;
    if (!line.narrow(all, among, size, false, r)) return false;
    // That order, reversed, is nearly the one for going backwards.
    int reversed[Capacity];
    for (int k = 0; k != size; ++k) reversed[k] = line.task[size - 1 - k];
    return line.narrow(all, reversed, size, true, r);
}

/// Two tasks that repeat are apart just if the second starts from `first.length` to
/// `cycle - second.length` after the first, modulo this.
constexpr std::int64_t cycle_of(std::int64_t first, std::int64_t second) {
    return first % second == 0 ? second
           : second % first == 0
               ? first
               : static_cast<std::int64_t>(common_factor(static_cast<std::uint64_t>(first),
                                                         static_cast<std::uint64_t>(second)));
}

template <int Capacity>
constexpr bool keep_repeats_apart(task_list<Capacity>& all, const int* among, int size, run& r) {
    // Far above the rounding of 256 quotients.
    constexpr double whole_load = 1 + 0x1p-40L;
    r.cost += 3 * cost::test * size * size;
    double load = 0;
    for (int i = 0; i != size; ++i) {
        const int a = among[i];
        load += static_cast<double>(all.length[a]) / static_cast<double>(all.amount[a]);
        for (int j = 0; j != size; ++j) {
            if (j == i) continue;
            const int b = among[j];
            const std::int64_t cycle = cycle_of(all.amount[a], all.amount[b]);
            const std::int64_t both = all.length[a] + all.length[b];
            const std::int64_t past =
                ((all.low[b] - all.high[a] + all.length[b] - 1) % cycle + cycle) % cycle;
            if (both > cycle) return false;
            if (past >= both - 1) continue;
            // The least difference that is allowed.
            const std::int64_t gap = all.low[b] - all.high[a] + both - 1 - past;
            if (all.low[a] + gap > all.from[b]) all.from[b] = all.low[a] + gap;
            if (all.high[b] - gap < all.to[a]) all.to[a] = all.high[b] - gap;
        }
    }
    return load <= whole_load;
}

}  // namespace foregone::detail::solver
