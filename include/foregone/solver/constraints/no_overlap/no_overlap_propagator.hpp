/// `no_overlap`. Its operands are the starts and the lengths, and then resources and periods if it
/// has them. Constant resources are an instance each.
#pragma once

#include "edge_finding.hpp"
#include "overlap_lists.hpp"
#include "start_order.hpp"

namespace foregone::detail::solver {

template <class Size>
struct constant_data<kind::no_overlap, Size> : global_data<kind::no_overlap, event::bounds, Size> {
    static constexpr int capacity = Size::items_of(kind::no_overlap) / 2 + 1;
    int items[capacity];  ///< Those of each instance, one instance after another.
    int end_item[capacity];
    bool by_resource[capacity];  ///< The instance's resources are not constants.
    bool has_varied_resource;    ///< Some instance's are not.

    [[nodiscard]] constexpr int first_item(int of) const { return of == 0 ? 0 : end_item[of - 1]; }

    constexpr bool adopt(const any_model auto& m, int rule, int index, bool alone) {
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
        has_varied_resource = has_varied_resource || varied;
        bool placed[most_items]{};
        for (int first = 0; first != n; ++first) {
            if (placed[first]) continue;
            const int added = this->open_instance(rule, index, !alone);
            by_resource[added] = varied;
            int& end = end_item[added] = first_item(added);
            for (int item = first; item != n; ++item) {
                if (resources != 0 && !varied &&
                    own[resources + item].offset != own[resources + first].offset)
                    continue;
                placed[items[end++] = item] = true;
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
    int undecided;              ///< A length that is not fixed, a resource among over 64, or -1.
    extent resource[capacity];  ///< By item.

    /// Returns false if a length has no value left.
    constexpr bool read(const any_view_access auto& on) {
        const Model& m = on.m;
        run& r = on.r;
        const data_of<kind::no_overlap, Model>& own = m;
        const compound& c = m.compounds[m.terms[own.instances[r.instance].term].left];
        const int first = own.instances[r.instance].first;
        views = own.views + first;
        items = c.rows;
        lists = overlap_lists::of(c.columns);
        by_resource = own.by_resource[r.instance];
        undecided = -1;
        this->count = 0;
        const int periods = lists.periods != 0 ? first + items * lists.periods : 0;
        const int* const end = own.items + own.end_item[r.instance];
        const int* next = own.items + own.first_item(r.instance);
        r.cost += cost::call * (end - next);
        const view* const starts = views;
        const view* const lengths = starts + items;
        for (const bool is_plain = !by_resource && !on.s.has_absent; next != end; ++next) {
            const int k = *next;
            const std::int64_t period = periods != 0 ? own.views[periods + k].offset : 0;
            if (const std::int64_t least = is_plain && lengths[k].factor == 0
                                               ? lengths[k].offset
                                               : read_variables(on, k, period);
                least > 0)
                this->add(on, k, starts[k], least, period);
            else if (least < 0)
                return false;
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
    constexpr std::int64_t read_variables(const any_view_access auto& on, int index,
                                          std::int64_t period) {
        const view& lasts = views[items + index];
        const view& place = views[by_resource ? items * lists.resources + index : items + index];
        if (on.s.has_absent && (on.lacks(views[index]) || on.lacks(lasts) || on.lacks(place)))
            return 0;
        if (!by_resource && lasts.factor == 0) return lasts.offset;
        if (period != 0 && lasts.factor != 0 && !on.confine(lasts, 0, period)) return -1;
        resource[index] = on.extent_of(place);
        for (const view* v : {&lasts, &place})
            if (v->variable >= 0 && !on.s.is_fixed(v->variable) && undecided < 0 &&
                (v == &lasts || on.s.is_range(v->variable)))
                undecided = v->variable;
        return lasts.factor == 0 ? lasts.offset : on.least_amount(lasts);
    }
};

template <class Model, class Store>
struct no_overlap_propagator : global_propagator<kind::no_overlap, Model, Store> {
    using access = view_access<Model, Store>;

    static constexpr propagator_traits traits{.urgency = priority::deferred,
                                              .serves = kind::no_overlap,
                                              .saved_levels = Store::eager ? every_level : 0,
                                              .posts = true};

    /// The instances, by their bits, that have not changed since the brancher found no overlap in
    /// them.
    bit_set state;
    start_order<data_of<kind::no_overlap, Model>::capacity> order;

    constexpr status propagate(const Model& m, Store& s, run& r, network<Model>& n) {
        const access on{m, s, r, n};
        const data_of<kind::no_overlap, Model>& own = m;
        state &= ~(one << r.instance % 64);
        if (!on.is_due(own)) return status::postponed;
        busy_tasks<Model> busy;
        if (!busy.read(on)) return status::failed;
        if (s.fitted != 0) return fit(on, busy);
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
        if (busy.by_resource && !part_resources(on, busy)) return status::failed;
        // Without periods, a second run seldom finds what a choice would not.
        return busy.move_starts(on, busy.views, busy.lists.periods != 0);
    }

private:
    /// Moves the task whose turn it is past those that are fixed.
    constexpr status fit(const access& on, busy_tasks<Model>& t) {
        int own = 0;
        while (own != t.count && t.views[t.item[own]].variable != on.s.fitted - 1) ++own;
        if (own == t.count) return status::postponed;
        t.lists.periods != 0 ? fit_among_repeats(t, own, on.r) : fit_in_order(on, t, own);
        return t.move_starts(on, t.views, true);
    }

    /// Without periods, one pass in the order of time is enough.
    constexpr void fit_in_order(const access& on, busy_tasks<Model>& t, int own) {
        const data_of<kind::no_overlap, Model>& all = on.m;
        const int first = all.first_item(on.r.instance);
        int sorted[busy_tasks<Model>::capacity];
        order.sort(t, first, all.end_item[on.r.instance] - first, sorted, on.r);
        std::int64_t& start = t.from[own];
        for (int j = 0; j != t.count && start <= t.high[own]; ++j, on.r.cost += cost::turn)
            if (const int k = sorted[j];
                k != own && t.low[k] == t.high[k] && t.share_resource(k, own)) {
                if (t.low[k] < start + t.length[own] && start < t.low[k] + t.length[k])
                    start = t.low[k] + t.length[k];
                on.r.cost += 2 * cost::test;
            }
    }

    /// Goes round the tasks until none is in the way.
    static constexpr void fit_among_repeats(busy_tasks<Model>& t, int own, run& r) {
        // The rest is left to the next run, so that each fits in an evaluation.
        constexpr int most_passes = 32;
        std::int64_t& start = t.from[own];
        for (int passes = 0, k = 0, clear = 0;
             clear != t.count && start <= t.high[own] && passes != most_passes;
             k = k + 1 == t.count ? (++passes, 0) : k + 1, ++clear, r.cost += cost::turn)
            if (k != own && t.low[k] == t.high[k] && t.share_resource(k, own)) {
                const std::int64_t cycle = cycle_of(t.amount[k], t.amount[own]);
                // How far its end is past the start of the other's last repeat.
                const std::int64_t past =
                    ((start + t.length[own] - 1 - t.low[k]) % cycle + cycle) % cycle;
                if (const std::int64_t both = t.length[k] + t.length[own] - 1; past < both)
                    start += both - past, clear = -1;
                r.cost += 2 * cost::test;
            }
    }

    /// A task that cannot be apart from another stays off its resource.
    static constexpr bool part_resources(const access& on, const busy_tasks<Model>& t) {
        on.r.cost += cost::test * t.count * t.count;
        for (int a = 0; a != t.count; ++a) {
            const auto [taken, last] = t.resource[t.item[a]];
            for (int b = 0; b != t.count && taken == last; ++b)
                if (const auto [low, high] = t.resource[t.item[b]];
                    low != high && (low == taken || high == taken) &&
                    (t.amount[a] != 0
                         ? t.length[a] + t.length[b] > cycle_of(t.amount[a], t.amount[b])
                         : t.low[a] + t.length[a] > t.high[b] &&
                               t.low[b] + t.length[b] > t.high[a]) &&
                    !on.confine(t.views[t.items * t.lists.resources + t.item[b]],
                                low == taken ? taken + 1 : low, high == taken ? taken - 1 : high))
                    return false;
        }
        return true;
    }
};

}  // namespace foregone::detail::solver
