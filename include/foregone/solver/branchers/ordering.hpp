/// Branches on which of two tasks comes first, and not on their starts, so the tree does not grow
/// with the unit of time. It takes only pairs that overlap at their earliest starts: the one with
/// the least room for its failures, and the order with more slack first.
#pragma once

#include <cstdint>

#include "../kernel/events.hpp"
#include "../kernel/space.hpp"
#include "../propagators/no_overlap.hpp"
#include "../propagators/precedences.hpp"
#include "choices.hpp"

namespace foregone::detail::solver {

template <class Model, class Space>
struct ordering {
    using graph = part_of<kind::precedences, Space>;
    using tasks = data_of<kind::no_overlap, Model>;

    struct pair {
        edge first;
        edge second;
    };

    /// While a row is made the earliest, the task that was declared first goes first.
    bool by_declaration;
    std::int64_t failures[Model::variable_count];
    pair pairs[Space::most_depth];  ///< By depth.

    /// Returns a variable that must be fixed before tasks can be ordered, `by_order` with the pair
    /// in `pairs[depth]`, `by_dive` if there are tasks and none overlap, or else `no_variable`.
    constexpr int choose(const Model& m, Space& s, const bit_set* in_scope, int depth) {
        const tasks& own = m;
        int chosen = no_variable;
        double least = 0;
        for (run r{0, 0, 0, 0, 0}; r.instance != own.instance_count;
             s.meter.charge(r), r.cost = 0, ++r.instance) {
            if (!is_open(m, s, r, in_scope)) continue;
            if (chosen == no_variable) chosen = by_dive;
            busy_tasks<Model> busy;
            if ((s.now.untangled >> r.instance % 64 & 1) != 0 || !busy.read(m, s, r)) continue;
            if (busy.undecided >= 0) return busy.undecided;
            r.cost += cost::turn * busy.count * busy.count;
            bool tangled = own.instance_count > 64;
            for (int a = 1; a < busy.count; ++a) {
                const std::int64_t start = busy.amount[a] != 0 ? -unbounded : busy.low[a];
                const std::int64_t end = busy.amount[a] != 0 ? unbounded : start + busy.length[a];
                for (int b = 0; b != a; ++b)
                    if (busy.low[b] < end && start < busy.low[b] + busy.length[b] &&
                        (tangled = true, r.cost += cost::choice,
                         weigh(busy, a, b, r.rule, chosen == by_order, least, pairs[depth])))
                        chosen = by_order;
            }
            if (!tangled) s.now.untangled |= one << r.instance;
        }
        return chosen;
    }

    constexpr void commit(Space& s, int depth, bool first) const {
        static_cast<graph&>(s).add_edge(s, first ? pairs[depth].first : pairs[depth].second);
    }

    constexpr void note_failure(int depth) {
        ++failures[pairs[depth].first.from], ++failures[pairs[depth].first.to];
    }

    /// Fixes each task at its earliest start. Returns false if all were fixed already.
    static constexpr bool dive(const Model& m, Space& s, const bit_set* in_scope) {
        const tasks& own = m;
        for (run r{0, 0, 0, 0, 0}; r.instance != own.instance_count; ++r.instance)
            if (is_open(m, s, r, in_scope))
                for (int k = r.instance == 0 ? 0 : own.end_member[r.instance - 1];
                     k != own.end_member[r.instance]; ++k)
                    if (const view& start =
                            own.views[own.instances[r.instance].first + own.members[k]];
                        start.variable >= 0 && s.now.bits[start.variable] != 0) {
                        const std::int64_t earliest = extent_of(m, s, r, start).low;
                        confine_view(m, s, r, start, earliest, earliest);
                    }
        s.meter.work += 2 * cost::choice * Model::variable_count;
        return s.queue.size != 0;
    }

private:
    static constexpr bool is_open(const Model& m, Space& s, run& r, const bit_set* in_scope) {
        r.rule = static_cast<const tasks&>(m).rule_of[r.instance];
        return contains(s.now.active, r.rule) && contains(in_scope, r.rule) &&
               part_of<kind::no_overlap, Space>::is_due(m, s, r);
    }

    /// Returns whether the two overlap, and are now the `best` pair.
    constexpr bool weigh(const busy_tasks<Model>& t, int a, int b, int rule, bool has_rival,
                         double& least, pair& best) const {
        const int x = t.views[t.item[a]].variable;
        const int y = t.views[t.item[b]].variable;
        if (x < 0 || y < 0 || (t.by_resource && !t.share_resource(a, b))) return false;
        // The repeat of `a` that `b` meets is this much later.
        std::int64_t shift = 0;
        if (t.amount[a] != 0) {
            const std::int64_t cycle = cycle_of(t.amount[a], t.amount[b]);
            const std::int64_t reach = t.low[b] - t.low[a] + t.length[b] - 1;
            const std::int64_t past = (reach % cycle + cycle) % cycle;
            if (past >= t.length[a] + t.length[b] - 1) return false;
            shift = reach - past;
        }
        const std::int64_t ahead = t.high[b] - (t.low[a] + shift + t.length[a]);
        const std::int64_t behind = t.high[a] + shift - (t.low[b] + t.length[b]);
        // In lengths of the shorter one, since long tasks decide the most. Each task starts with
        // one failure.
        const double room =
            static_cast<double>(ahead + behind) /
            static_cast<double>(t.length[a] < t.length[b] ? t.length[a] : t.length[b]) /
            static_cast<double>(2 + failures[x] + failures[y]);
        if (has_rival && room >= least) return false;
        shift += t.views[t.item[a]].offset - t.views[t.item[b]].offset;
        const edge first{x, y, shift + t.length[a], rule, -1};
        const edge second{y, x, t.length[b] - shift, rule, -1};
        return least = room,
               best = (by_declaration ? x < y : ahead >= behind) ? pair{first, second}
                                                                 : pair{second, first},
               true;
    }
};

}  // namespace foregone::detail::solver
