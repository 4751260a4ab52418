/// `no_overlap`. Its operands are the starts and the lengths, and then resources and periods if it
/// has them. Constant resources are an instance each.
#pragma once

#include <cstdint>
#include <initializer_list>

#include "../kernel/mistake.hpp"
#include "global.hpp"
#include "kinds.hpp"
#include "precedences.hpp"
#include "schedules/overlap_lists.hpp"
#include "schedules/tasks.hpp"
#include "schedules/unary.hpp"

namespace foregone::detail::solver {

template <>
struct global_rule<kind::no_overlap> {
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
    static constexpr bool holds(const auto& /*m*/, const compound& c, const ratio<Whole>* x,
                                const auto& lacks, bool& /*fits*/) {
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

template <class Size>
struct constant_data<kind::no_overlap, Size> : global_data<kind::no_overlap, Size> {
    /// Those of an instance are from the last one's `end_member`.
    int members[Size::items_of(kind::no_overlap) / 2 + 1];
    int end_member[Size::items_of(kind::no_overlap) / 2 + 1];
    bool by_resource[Size::items_of(kind::no_overlap) / 2 +
                     1];  ///< Its resources are not constants.

    constexpr bool adopt(const auto& m, int rule, int index, bool alone) {
        const compound& c = m.compounds[m.terms[index].left];
        const int n = c.rows;
        const view* const own = this->views + this->view_count;
        const int resources = n * overlap_lists::of(c.columns).resources;
        // A period past `exact_limit` is still a term. Only the network's exact check can take it.
        for (int k = 0, periods = n * overlap_lists::of(c.columns).periods; periods != 0 && k != n;
             ++k)
            if (m.operands[c.first + periods + k].factor != 0) return false;
        bool varied = false;
        for (int k = 0; k != c.count; ++k) {
            const view& v = this->views[this->view_count + k] = view_of(m, m.operands[c.first + k]);
            alone = alone && v.is_direct();
            varied =
                varied || (resources != 0 && k >= resources && k < resources + n && v.factor != 0);
        }
        bool placed[most_items]{};
        for (int first = 0; first != n; ++first) {
            if (placed[first]) continue;
            const int added = this->open_instance(rule, index, !alone);
            by_resource[added] = varied;
            int& end = end_member[added] = added == 0 ? 0 : end_member[added - 1];
            for (int item = first; item != n; ++item) {
                if (resources != 0 && !varied &&
                    own[resources + item].offset != own[resources + first].offset)
                    continue;
                placed[members[end++] = item] = true;
                for (int k = item; k < c.count; k += n)
                    if (own[k].variable >= 0) this->subscribe(added, own[k].variable);
            }
        }
        this->view_count += c.count;
        return alone;
    }
};

/// The tasks of an instance that are sure to take some time.
template <class Model>
struct busy_tasks : task_list<room_for_items<Model>(kind::no_overlap, 2)> {
    static constexpr int capacity = room_for_items<Model>(kind::no_overlap, 2);

    const view* views;
    int items;
    overlap_lists lists;
    bool by_resource;
    int undecided;              ///< A variable of a length or a resource that is not fixed, or -1.
    extent resource[capacity];  ///< By item.

    /// Returns false if a length has no value left.
    constexpr bool read(const Model& m, auto& s, run& r) {
        const data_of<kind::no_overlap, Model>& own = m;
        const compound& c = m.compounds[m.terms[own.instances[r.instance].term].left];
        views = own.views + own.instances[r.instance].first, items = c.rows,
        lists = overlap_lists::of(c.columns);
        by_resource = own.by_resource[r.instance], this->count = 0, undecided = -1;
        const int first = own.instances[r.instance].first;
        const int periods = lists.periods != 0 ? first + items * lists.periods : 0;
        for (int k = r.instance == 0 ? 0 : own.end_member[r.instance - 1],
                 end = own.end_member[r.instance];
             k != end; ++k, r.cost += cost::call) {
            const int own_item = own.members[k];
            const std::int64_t period = periods != 0 ? own.views[periods + own_item].offset : 0;
            const std::int64_t least =
                own.views[first + own_item].factor != 0 &&
                        s.lacking[own.views[first + own_item].term]
                    ? 0
                : by_resource || own.views[first + items + own_item].factor != 0
                    ? read_variables(m, s, r, own_item, period)
                    : own.views[first + items + own_item].offset;
            if (least < 0) return false;
            if (least != 0)
                this->add(own_item, extent_of(m, s, r, own.views[first + own_item]), least, period);
        }
        return true;
    }

    /// Of two tasks in the list.
    [[nodiscard]] constexpr bool share_resource(int a, int b) const {
        return !by_resource || (resource[this->item[a]].low >= resource[this->item[b]].high &&
                                resource[this->item[b]].low >= resource[this->item[a]].high);
    }

private:
    /// Returns the least length, 0 to leave the task out, or -1.
    constexpr std::int64_t read_variables(const Model& m, auto& s, run& r, int index,
                                          std::int64_t period) {
        const view& lasts = views[items + index];
        const view& place = views[by_resource ? items * lists.resources + index : items + index];
        if (is_lacking(s, lasts) || is_lacking(s, place)) return 0;
        if (period != 0 && !confine_view(m, s, r, lasts, 0, period)) return -1;
        resource[index] = extent_of(m, s, r, place);
        for (const view* v : {&lasts, &place})
            if (v->variable >= 0 && s.now.bits[v->variable] != 0 && undecided < 0)
                undecided = v->variable;
        return least_amount(m, s, r, lasts);
    }
};

template <class Model, manner Manner>
    requires(Model::has(kind::no_overlap))
struct propagator<kind::no_overlap, Model, Manner> : global_propagator<kind::no_overlap> {
    static constexpr event wakes_on = event::bounds;

    struct node_data {
        /// Instances, by their bits, that have not changed since the search found no overlap in
        /// them.
        bit_set untangled;
    };

    static constexpr status propagate(const Model& m, auto& s, run& r) {
        s.now.untangled &= ~(one << r.instance % 64);
        if (!is_due(m, s, r)) return status::postponed;
        busy_tasks<Model> busy;
        if (!busy.read(m, s, r)) return status::failed;
        bool done[busy_tasks<Model>::capacity]{};
        int among[busy_tasks<Model>::capacity];
        for (int first = 0, size = 0; first < busy.count;
             first = busy.by_resource ? first + 1 : busy.count, size = 0) {
            for (int k = first; k != busy.count && (k != first || !done[k]); ++k)
                if (!busy.by_resource || k == first || busy.share_resource(first, k))
                    done[among[size++] = k] = true;
            if (size > 1 && !(busy.lists.periods != 0 ? keep_repeats_apart(busy, among, size, r)
                                                      : keep_apart(busy, among, size, r)))
                return status::failed;
        }
        if (busy.by_resource && !part_resources(m, s, r, busy)) return status::failed;
        // Without periods, a second run seldom finds what a choice would not.
        return busy.move_starts(m, s, r, busy.views, busy.lists.periods != 0);
    }

private:
    /// A task that cannot be apart from another stays off its resource.
    static constexpr bool part_resources(const Model& m, auto& s, run& r,
                                         const busy_tasks<Model>& t) {
        r.cost += cost::test * t.count * t.count;
        for (int a = 0; a != t.count; ++a) {
            const auto [taken, last] = t.resource[t.item[a]];
            for (int b = 0; b != t.count && taken == last; ++b)
                if (const auto [low, high] = t.resource[t.item[b]];
                    low != high && (low == taken || high == taken) &&
                    (t.amount[a] != 0
                         ? t.length[a] + t.length[b] > cycle_of(t.amount[a], t.amount[b])
                         : t.low[a] + t.length[a] > t.high[b] &&
                               t.low[b] + t.length[b] > t.high[a]) &&
                    !confine_view(m, s, r, t.views[t.items * t.lists.resources + t.item[b]],
                                  low == taken ? taken + 1 : low, high == taken ? taken - 1 : high))
                    return false;
        }
        return true;
    }
};

}  // namespace foregone::detail::solver
