/// Branches on which of two tasks comes first, and not on their starts, so the tree does not grow with
/// the unit of time. It takes only pairs that overlap at their earliest starts: the one with the least
/// room for its failures, and the order with more slack first.
#pragma once

#include <cstdint>

#include "../kernel/events.hpp"
#include "../kernel/space.hpp"
#include "../propagators/no_overlap.hpp"
#include "../propagators/precedences.hpp"
#include "choices.hpp"
#ifndef ROOM
#define ROOM (ahead+behind)
#endif

namespace foregone::detail::solver {

template <class Model, class Space>
struct ordering {
    using graph = part_of<kind::precedences, Space>;
    using tasks = data_of<kind::no_overlap, Model>;

    struct pair {
        edge first;
        edge second;
    };

    std::int64_t failures[Model::variable_count];
    pair pairs[Space::most_depth];  ///< By depth.

    /// Returns a variable that must be fixed before tasks can be ordered, `by_order` with the pair in
    /// `pairs[depth]`, `by_dive` if there are tasks and none overlap, or else `no_variable`.
    constexpr int choose(const Model& m, Space& s, const bit_set* in_scope, int depth) {
        const tasks& own = m;
        int chosen = no_variable;
        double least = 0;
        for (run r{0, 0, 0, 0, 0}; r.instance != own.instance_count; s.meter.charge(r), r.cost = 0, ++r.instance) {
            busy_tasks<Model> busy;
            if (!is_open(m, s, r, in_scope) || !busy.read(m, s, r)) continue;
            if (busy.undecided >= 0) return busy.undecided;
            r.cost += cost::turn * 2 * busy.count * busy.count;
            for (const task* a = busy.tasks; a != busy.tasks + busy.count; ++a) {
                if (chosen == no_variable && a->low != a->high && busy.views[a->item].variable >= 0) chosen = by_dive;
                for (const task* b = busy.tasks; b != a; ++b)
                    if (a->amount != 0 || (a->low < b->low + b->length && b->low < a->low + a->length))
                        if (weigh(busy, *a, *b, r.rule, chosen == by_order, least, pairs[depth])) chosen = by_order;
            }
        }
        return chosen;
    }

    constexpr void commit(Space& s, int depth, bool first) const {
        static_cast<graph&>(s).add_edge(s, first ? pairs[depth].first : pairs[depth].second);
    }

    constexpr void note_failure(int depth) { ++failures[pairs[depth].first.from], ++failures[pairs[depth].first.to]; }

    /// Fixes each task at its earliest start.
    static constexpr void dive(const Model& m, Space& s, const bit_set* in_scope) {
        const tasks& own = m;
        for (run r{0, 0, 0, 0, 0}; r.instance != own.instance_count; ++r.instance)
            if (is_open(m, s, r, in_scope))
                for (int k = r.instance == 0 ? 0 : own.end_member[r.instance - 1]; k != own.end_member[r.instance]; ++k)
                    if (const view& start = own.views[own.instances[r.instance].first + own.members[k]]; start.variable >= 0 && s.now.bits[start.variable] != 0) {
                        const std::int64_t earliest = extent_of(m, s, r, start).low;
                        confine_view(m, s, r, start, earliest, earliest);
                    }
        s.meter.work += 2 * cost::choice * Model::variable_count;
    }

private:
    static constexpr bool is_open(const Model& m, Space& s, run& r, const bit_set* in_scope) {
        r.rule = static_cast<const tasks&>(m).rule_of[r.instance];
        return contains(s.now.active, r.rule) && contains(in_scope, r.rule) && part_of<kind::no_overlap, Space>::is_due(m, s, r);
    }

    /// Returns whether the two overlap, and are now the `best` pair.
    constexpr bool weigh(const busy_tasks<Model>& busy, const task& a, const task& b, int rule, bool has_rival, double& least, pair& best) const {
        const view& x = busy.views[a.item];
        const view& y = busy.views[b.item];
        if (x.variable < 0 || y.variable < 0 || (busy.by_resource && !busy.share_resource(a.item, b.item))) return false;
        // The repeat of `a` that `b` meets is this much later.
        std::int64_t shift = 0;
        if (a.amount != 0) {
            const std::int64_t past = modulo(b.low - a.low + b.length - 1, cycle_of(a.amount, b.amount));
            if (past >= a.length + b.length - 1) return false;
            shift = b.low - a.low + b.length - 1 - past;
        }
        const std::int64_t ahead = b.high - (a.low + shift + a.length);
        const std::int64_t behind = a.high + shift - (b.low + b.length);
        const double room = static_cast<double>(ROOM) / static_cast<double>(1 + failures[x.variable] + failures[y.variable]);
        if (has_rival && room >= least) return false;
        const edge first{x.variable, y.variable, x.offset - y.offset + shift + a.length, rule, -1};
        const edge second{y.variable, x.variable, y.offset - x.offset - shift + b.length, rule, -1};
        return least = room, best = ahead >= behind ? pair{first, second} : pair{second, first}, true;
    }
};

}  // namespace foregone::detail::solver
