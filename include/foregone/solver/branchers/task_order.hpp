/// The neighbourhood of a schedule. Tasks that kept their starts would leave no room for a better
/// one, so they only keep their order.
#pragma once

#include <cstdint>

#include "../propagators/global.hpp"
#include "../propagators/precedences.hpp"
#include "../propagators/schedules/tasks.hpp"

namespace foregone::detail::solver {

template <class Model, class Space>
struct task_order {
    using graph = part_of<kind::precedences, Space>;

    const Model& m;
    Space& s;
    bool* is_free;

    /// Frees the tasks whose start in the incumbent, from 0 to 1, is `chosen`.
    constexpr void free_by_time(const auto& chosen) {
        std::int64_t first = unbounded;
        std::int64_t last = -unbounded;
        for_each_resource([&](const resource& tasks) {
            for (int k = 0; k != tasks.count; ++k) {
                first = tasks.start[k] < first ? tasks.start[k] : first;
                last = tasks.start[k] > last ? tasks.start[k] : last;
            }
        });
        for_each_resource([&, &chosen = chosen](const resource& tasks) {
            for (int k = 0; k != tasks.count; ++k)
                is_free[tasks.variable[k]] = chosen(static_cast<double>(tasks.start[k] - first) /
                                                    static_cast<double>(last - first + 1));
        });
    }

    /// Each task that is not free follows the last such that ended before it. Then all starts are
    /// free.
    constexpr void keep_order() {
        int room = graph::spare_arcs;
        for_each_resource([&](const resource& t) {
            s.meter.work += cost::turn * t.count * t.count;
            for (int b = 0, a = -1; b != t.count && room != 0; ++b, a = -1) {
                for (int k = 0; k != t.count && !is_free[t.variable[b]]; ++k)
                    a = !is_free[t.variable[k]] && t.end[k] <= t.start[b] &&
                                t.start[k] < t.start[b] && (a < 0 || t.end[k] > t.end[a])
                            ? k
                            : a;
                if (a < 0) continue;
                const int x = t.variable[a];
                const int y = t.variable[b];
                static_cast<graph&>(s).add_edge(
                    s,
                    {x, y, s.incumbent[y] - s.incumbent[x] - (t.start[b] - t.end[a]), t.rule, -1});
                --room;
            }
        });
        for_each_resource([this](const resource& tasks) {
            for (int k = 0; k != tasks.count; ++k) is_free[tasks.variable[k]] = true;
        });
    }

private:
    static constexpr int capacity = room_for_items<Model>(kind::precedences, 2);

    /// Its tasks whose starts are variables, as they are in the incumbent.
    struct resource {
        int rule;
        int count;
        int variable[capacity];
        std::int64_t start[capacity];
        std::int64_t end[capacity];
    };

    constexpr void for_each_resource(const auto& use) {
        if constexpr (Model::has(kind::no_overlap)) for_each_instance<kind::no_overlap>(use);
        if constexpr (Model::has(kind::cumulative)) for_each_instance<kind::cumulative>(use);
    }

    template <kind Kind>
    constexpr void for_each_instance(const auto& use) {
        const data_of<Kind, Model>& own = m;
        for (int i = 0; i != own.instance_count; ++i) {
            resource tasks{};
            tasks.rule = own.rule_of[i];
            const view* const views = own.views + own.instances[i].first;
            const int items = m.compounds[m.terms[own.instances[i].term].left].rows;
            if constexpr (Kind == kind::no_overlap) {
                for (int k = i == 0 ? 0 : own.end_member[i - 1]; k != own.end_member[i]; ++k)
                    add(tasks, views[own.members[k]], views[items + own.members[k]]);
            } else {
                for (int k = 0; k != items; ++k) add(tasks, views[k], views[items + k]);
            }
            s.meter.work += cost::call * tasks.count;
            use(tasks);
        }
    }

    constexpr void add(resource& tasks, const view& start, const view& length) const {
        if (start.variable < 0) return;
        const int k = tasks.count++;
        tasks.variable[k] = start.variable;
        tasks.start[k] = s.incumbent[start.variable] + start.offset;
        tasks.end[k] =
            tasks.start[k] + (length.factor == 0    ? length.offset
                              : length.variable < 0 ? 0
                                                    : s.incumbent[length.variable] + length.offset);
    }
};

}  // namespace foregone::detail::solver
