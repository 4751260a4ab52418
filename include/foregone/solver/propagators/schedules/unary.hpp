/// Reasons about tasks that share one resource. Each function raises or lowers what is `found` of
/// their starts, and returns false if they cannot all fit.
#pragma once

#include <cstdint>

#include "../../../support/literal.hpp"
#include "../../kernel/meter.hpp"
#include "tasks.hpp"

namespace foregone::detail::solver {

/// Edge finding takes three times as long as the rest, and more tasks would overrun an evaluation.
inline constexpr int most_edge_found = 96;

/// They come in nearly the same order at each run, and are few.
constexpr void sort_by_start(task* tasks, int count) {
    for (int i = 1, to = 1; i < count; to = ++i)
        if (const task moved = tasks[i]; tasks[i - 1].low > moved.low) {
            for (; to != 0 && tasks[to - 1].low > moved.low; --to) tasks[to] = tasks[to - 1];
            tasks[to] = moved;
        }
}

/// Detectable precedences: a task comes after all those that must start before it can end.
constexpr void follow_precedences(task* tasks, const task* end) {
    for (task* t = tasks; t != end; ++t) {
        const std::int64_t done = t->low + t->length;
        std::int64_t free = -unbounded;
        for (const task* other = tasks; other != end; ++other)
            free = other->high < done && other != t ? (other->low > free ? other->low : free) + other->length : free;
        if (free > t->found.low) t->found.low = free;
    }
}

/// For each deadline, looks at the tasks that are due by it. They must fit, and a task that cannot
/// join those which start after some time comes after them. This is Nuijten's quadratic form.
constexpr bool find_edges(task* tasks, int count) {
    std::int64_t done_from[most_edge_found];  ///< When those from this one on can be done.
    for (const task* last = tasks; last != tasks + count; ++last) {
        const std::int64_t deadline = last->high + last->length;
        std::int64_t work = 0;
        std::int64_t done = -unbounded;
        for (int i = count; i-- != 0;)
            done_from[i] = tasks[i].high + tasks[i].length <= deadline && tasks[i].low + (work += tasks[i].length) > done
                               ? done = tasks[i].low + work : done;
        if (done > deadline) return false;
        std::int64_t earlier = -unbounded;  ///< The same for those from some earlier one on.
        for (task* t = tasks; t != tasks + count && work != 0; ++t)
            t->high + t->length <= deadline
                ? (earlier = t->low + work > earlier ? t->low + work : earlier, work -= t->length)
            : earlier + t->length > deadline ? t->found.low = done > t->found.low ? done : t->found.low
            : t->low + work + t->length > deadline && done_from[t - tasks] > t->found.low ? t->found.low = done_from[t - tasks] : 0;
    }
    return true;
}

/// What edge finding would also see, for more tasks than that takes.
constexpr bool is_overloaded(const task* tasks, int count) {
    std::int64_t work = 0;
    std::int64_t deadline = -unbounded;
    for (const task* t = tasks + count; t != tasks;) {
        work += (--t)->length;
        if (t->high + t->length > deadline) deadline = t->high + t->length;
        if (t->low + work > deadline) return true;
    }
    return false;
}

constexpr bool keep_apart(task* tasks, int count, run& r) {
    r.cost += cost::test * count * (8 + count * (count <= most_edge_found ? 4 : 2));
    for (int way = 0; way != 2; ++way) {
        sort_by_start(tasks, count);
        follow_precedences(tasks, tasks + count);
        if (count <= most_edge_found ? !find_edges(tasks, count) : is_overloaded(tasks, count)) return false;
        mirror(tasks, count);
    }
    return true;
}

/// Two tasks that repeat are apart just if the second starts from `first.length` to
/// `cycle - second.length` after the first, modulo this.
constexpr std::int64_t cycle_of(std::int64_t first, std::int64_t second) {
    return first % second == 0 ? second : second % first == 0 ? first
           : static_cast<std::int64_t>(common_factor(static_cast<std::uint64_t>(first), static_cast<std::uint64_t>(second)));
}

constexpr std::int64_t modulo(std::int64_t x, std::int64_t cycle) { return (x % cycle + cycle) % cycle; }

constexpr bool keep_repeats_apart(task* tasks, int count, run& r) {
    // Far above the rounding of 256 quotients.
    constexpr double whole_load = 1 + 0x1p-40L;
    r.cost += 4 * cost::test * count * count;
    double load = 0;
    for (task* a = tasks; a != tasks + count; ++a) {
        load += static_cast<double>(a->length) / static_cast<double>(a->amount);
        for (task* b = tasks; b != tasks + count; ++b) {
            if (b == a) continue;
            const std::int64_t cycle = cycle_of(a->amount, b->amount);
            if (a->length + b->length > cycle) return false;
            // The least difference that is allowed.
            std::int64_t gap = b->low - a->high;
            const std::int64_t past = modulo(gap + b->length - 1, cycle);
            if (past >= a->length + b->length - 1) continue;
            gap += a->length + b->length - 1 - past;
            if (a->low + gap > b->found.low) b->found.low = a->low + gap;
            if (b->high - gap < a->found.high) a->found.high = b->high - gap;
        }
    }
    return load <= whole_load;
}

}  // namespace foregone::detail::solver
