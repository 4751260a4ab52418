/// The branchers of `no_overlap`. They decide which of two tasks comes first, and not their starts,
/// so the tree does not grow with the unit of time.
#pragma once

#include "../task_neighbourhood.hpp"
#include "least_loaded.hpp"

namespace foregone::detail::solver {

/// Takes a pair that overlaps at its earliest starts: the one with the least room for its failures.
/// The order with more slack is tried first.
template <class Model, class Space>
struct task_ordering : brancher {
    static constexpr brancher_traits traits{.role = role::selector,
                                            .commits = true,
                                            .hears_failures = true,
                                            .shapes_neighbourhoods = true};
    using store_type = typename Space::store_type;
    using graph = precedence_graph<Model, store_type>;

    struct orders {
        edge first;
        edge second;
    };

    std::int64_t failures[Model::variable_count];
    orders pairs[Space::levels];

    /// A length that is not fixed is named first.
    constexpr bool choose(const Model& m, Space& s, run& r, branching<Model::variable_count>& at,
                          choice& c) {
        if (!at.has_room || !static_cast<graph&>(s.propagators).has_room()) return false;
        const data_of<kind::no_overlap, Model>& own = m;
        const view_access<Model, store_type> on{m, s, r, s.propagators};
        bit_set& untangled =
            static_cast<no_overlap_propagator<Model, store_type>&>(s.propagators).state;
        double least = 0;
        for (r.instance = 0; find_resource(on, own); ++r.instance) {
            busy_tasks<Model> busy;
            if ((untangled >> r.instance % 64 & 1) != 0 || !busy.read(on)) continue;
            if (busy.undecided >= 0) {
                c.variable = busy.undecided;
                c.sides = 0;
                return true;
            }
            r.cost += cost::turn * busy.count * busy.count;
            bool is_tangled = own.instance_count > 64;
            for (int a = 1; a < busy.count; ++a) {
                const std::int64_t start = busy.amount[a] != 0 ? -unbounded : busy.low[a];
                const std::int64_t end = busy.amount[a] != 0 ? unbounded : start + busy.length[a];
                for (int b = 0; b != a; ++b)
                    if (busy.low[b] < end && start < busy.low[b] + busy.length[b])
                        is_tangled = true, weigh(busy, a, b, r, at, least, c);
            }
            if (!is_tangled) untangled |= one << r.instance;
        }
        return c.sides != 0;
    }

    constexpr commitment commit(const Model& /*m*/, Space& s, run& r,
                                const branching<Model::variable_count>& /*at*/, choice& c) const {
        r.cost += cost::choice;
        static_cast<graph&>(s.propagators)
            .add_edge(s, take_first_side(c) ? pairs[c.level].first : pairs[c.level].second);
        return commitment::narrowed;
    }

    constexpr void fail(const choice& c) {
        ++failures[pairs[c.level].first.from];
        ++failures[pairs[c.level].first.to];
    }

    static constexpr void restrict(const Model& m, Space& s, run& r,
                                   neighbourhood<Model::variable_count>& nearby) {
        const data_of<kind::no_overlap, Model>& own = m;
        keep_task_order<Model>(
            s, r, nearby, own.instance_count,
            [&m = m, &s = s](int instance_number) { return tasks_of(m, s, instance_number); });
    }

private:
    static constexpr auto tasks_of(const Model& m, const Space& s, int i) {
        const data_of<kind::no_overlap, Model>& own = m;
        placed_tasks<busy_tasks<Model>::capacity> tasks{own.rule_of[i], 0, {}, {}, {}};
        const view* const starts = own.views + own.instances[i].first;
        const view* const lengths = starts + m.compounds[m.terms[own.instances[i].term].left].rows;
        for (int k = own.first_item(i); k != own.end_item[i]; ++k)
            tasks.add(s.incumbent, starts[own.items[k]], lengths[own.items[k]]);
        return tasks;
    }

    /// Makes two tasks the choice if they overlap, and have less room than the `least` so far.
    constexpr void weigh(const busy_tasks<Model>& t, int a, int b, run& r,
                         branching<Model::variable_count>& at, double& least, choice& c) {
        r.cost += cost::choice;
        const int x = t.views[t.item[a]].variable;
        const int y = t.views[t.item[b]].variable;
        if (x < 0 || y < 0 || (t.by_resource && !t.share_resource(a, b))) return;
        std::int64_t shift = 0;  // The repeat of `a` that `b` meets is this much later.
        if (t.amount[a] != 0) {
            const std::int64_t cycle = cycle_of(t.amount[a], t.amount[b]);
            const std::int64_t reach = t.low[b] - t.low[a] + t.length[b] - 1;
            const std::int64_t past = (reach % cycle + cycle) % cycle;
            if (past >= t.length[a] + t.length[b] - 1) return;
            shift = reach - past;
        }
        const std::int64_t ahead = t.high[b] - (t.low[a] + shift + t.length[a]);
        const std::int64_t behind = t.high[a] + shift - (t.low[b] + t.length[b]);
        // In lengths of the shorter task, since long ones decide the most. Each task starts with
        // one failure.
        const double room =
            at.noise(1) * static_cast<double>(ahead + behind) /
            static_cast<double>(t.length[a] < t.length[b] ? t.length[a] : t.length[b]) /
            static_cast<double>(2 + failures[x] + failures[y]);
        if (c.sides != 0 && room >= least) return;
        least = room;
        c.sides = two_sides;
        shift += t.views[t.item[a]].offset - t.views[t.item[b]].offset;
        const edge a_first{x, y, shift + t.length[a], r.rule, -1};
        const edge b_first{y, x, t.length[b] - shift, r.rule, -1};
        // Two statements, since compilers differ in the order in which they evaluate operands.
        const double slack_if_first = static_cast<double>(ahead) * at.noise(1);
        const double slack_if_second = static_cast<double>(behind) * at.noise(1);
        const bool is_first =
            at.seeks_earliest && !at.is_noisy ? x < y : slack_if_first >= slack_if_second;
        pairs[c.level] = is_first ? orders{a_first, b_first} : orders{b_first, a_first};
    }
};

/// Once no tasks overlap, tries them all at their earliest starts. The second side changes nothing,
/// and leaves the node to the next brancher.
template <class Model, class Space>
struct earliest_starts : brancher {
    static constexpr brancher_traits traits{
        .role = role::selector, .commits = true, .finds_early_rows = true};
    using access = view_access<Model, typename Space::store_type>;

    static constexpr bool choose(const Model& m, Space& s, run& r,
                                 const branching<Model::variable_count>& at, choice& c) {
        r.instance = 0;
        if (at.has_room && (at.ranking || at.one_will_do) && at.last.brancher != c.brancher &&
            find_resource(access{m, s, r, s.propagators},
                          static_cast<const data_of<kind::no_overlap, Model>&>(m)))
            c.sides = two_sides;
        return c.sides != 0;
    }

    static constexpr commitment commit(const Model& m, Space& s, run& r,
                                       const branching<Model::variable_count>& /*at*/, choice& c) {
        if (!take_first_side(c)) return commitment::narrowed;
        const data_of<kind::no_overlap, Model>& own = m;
        const access on{m, s, r, s.propagators};
        commitment result = commitment::empty;
        for (; find_resource(on, own); ++r.instance)
            for (int k = own.first_item(r.instance); k != own.end_item[r.instance]; ++k) {
                const view& start = own.views[own.instances[r.instance].first + own.items[k]];
                if (start.variable < 0 || on.raw.mask[start.variable] == 0) continue;
                const std::int64_t earliest = on.extent_of(start).low;
                on.confine(start, earliest, earliest);
                r.cost += cost::choice;
                result = commitment::narrowed;
            }
        return result;
    }
};

template <>
struct constraint<kind::no_overlap> : global_defaults {
    using propagators = templates<no_overlap_propagator>;
    using branchers = templates<task_ordering, least_loaded, earliest_starts>;
    static constexpr int choices_per_variable = 6;
    static constexpr bool wants_first_fit = true;

    /// Common divisors are found in 64 bits.
    static constexpr double longest_period = 0x1p63L;

    static constexpr item_fault flaw(const compound& c, const constant_operand* o) {
        const int n = c.rows;
        for (int k = 0, periods = n * overlap_lists::of(c.columns).periods; periods != 0 && k != n;
             ++k) {
            const constant_operand& period = o[periods + k];
            if (!period.is_constant || period.value < 1 || period.value > longest_period)
                return {fault::bad_period, k};
            if (o[n + k].is_constant && o[n + k].value > period.value)
                return {fault::longer_than_period, k};
        }
        return negative_among(o + n, n);
    }

    template <class Whole>
    static constexpr bool holds(const any_model auto& /*m*/, const compound& c,
                                const ratio<Whole>* x, const test_of<int> auto& lacks,
                                bool& /*fits*/) {
        const int n = c.rows;
        const overlap_lists lists = overlap_lists::of(c.columns);
        const ratio<Whole>* const length = x + n;
        const ratio<Whole>* const resource = x + n * lists.resources;
        const ratio<Whole>* const period = x + n * lists.periods;
        int busy[most_items];
        for (int j = 0, count = 0; j != n; ++j) {
            if (item_lacks(lacks, j, n, lists.count()) || length[j].top == 0) continue;
            if (length[j].top < 0 || (lists.periods != 0 && period[j].top < length[j].top))
                return false;
            for (int k = 0; k != count; ++k)
                if (const int i = busy[k];
                    (lists.resources == 0 || resource[i].top == resource[j].top) &&
                    (lists.periods != 0
                         ? repeats_meet(x[j].top - x[i].top, length[i].top, length[j].top,
                                        shared_factor(period[i].top, period[j].top))
                         : x[i].top < x[j].top + length[j].top &&
                               x[j].top < x[i].top + length[i].top))
                    return false;
            busy[count++] = j;
        }
        return true;
    }

private:
    template <class Whole>
    static constexpr bool repeats_meet(const Whole& gap, const Whole& first, const Whole& second,
                                       const Whole& cycle) {
        const Whole rest = (gap % cycle + cycle) % cycle;
        return rest < first || cycle < rest + second;
    }
};

}  // namespace foregone::detail::solver
