/// The neighbourhood of a schedule. Tasks that kept their starts would leave no room for a better
/// schedule, so the tasks that are not free may move, but keep their order.
#pragma once

#include "../kernel/brancher.hpp"
#include "precedences/precedences.hpp"
#include "tasks.hpp"

namespace foregone::detail::solver {

/// The tasks of one resource whose starts are variables, as they are in the incumbent.
template <int Capacity>
struct placed_tasks {
    int rule;
    int count;
    int variable[Capacity];
    std::int64_t start[Capacity];
    std::int64_t end[Capacity];

    constexpr void add(const std::int64_t* incumbent, const view& begins, const view& length) {
        if (begins.variable < 0) return;
        variable[count] = begins.variable;
        end[count] = start[count] = incumbent[begins.variable] + begins.offset;
        if (length.is_direct()) end[count] += length.offset;
        if (length.variable >= 0) end[count] += incumbent[length.variable];
        ++count;
    }
};

/// `tasks_of(i)` returns the `placed_tasks` of each of so many resources.
template <any_model Model, any_space Space>
constexpr void keep_task_order(Space& s, run& r, neighbourhood<Model::variable_count>& nearby,
                               int resources, const auto& tasks_of) {
    using store_type = typename Space::store_type;
    // A free stretch is one of time.
    extent all{unbounded, -unbounded};
    for (int i = 0; i != resources && nearby.start >= 0; ++i) {
        const auto t = tasks_of(i);
        for (int k = 0; k != t.count; ++k)
            all = {t.start[k] < all.low ? t.start[k] : all.low,
                   t.start[k] > all.high ? t.start[k] : all.high};
    }
    precedence_graph<Model, store_type>& graph = s.propagators;
    for (int i = 0; i != resources; ++i) {
        const auto t = tasks_of(i);
        r.cost += (3 * cost::call + cost::turn * t.count) * t.count;
        for (int k = 0; k != t.count; ++k) {
            nearby.may_move[t.variable[k]] = true;
            if (nearby.start >= 0)
                nearby.is_free[t.variable[k]] =
                    nearby.covers(static_cast<double>(t.start[k] - all.low) /
                                  static_cast<double>(all.high - all.low + 1));
        }
        // Each task that is not free follows the last such that ended before it.
        for (int b = 0; b != t.count && graph.has_room(); ++b) {
            int a = -1;
            for (int k = 0; k != t.count && !nearby.is_free[t.variable[b]]; ++k)
                if (!nearby.is_free[t.variable[k]] && t.end[k] <= t.start[b] &&
                    t.start[k] < t.start[b] && (a < 0 || t.end[k] > t.end[a]))
                    a = k;
            if (a < 0) continue;
            const int x = t.variable[a];
            const int y = t.variable[b];
            graph.add_edge(
                s, {x, y, s.incumbent[y] - s.incumbent[x] - (t.start[b] - t.end[a]), t.rule, -1});
        }
    }
}

}  // namespace foregone::detail::solver
