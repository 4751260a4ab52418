/// `cumulative`, by the time table: the parts of tasks that run wherever those start leave the others
/// less room. Its operands are the starts, the lengths, the demands and the capacity.
#pragma once

#include <cstdint>

#include "../kernel/mistake.hpp"
#include "global.hpp"
#include "kinds.hpp"
#include "schedules/tasks.hpp"

namespace foregone::detail::solver {

template <>
struct global_rule<kind::cumulative> {
    static constexpr item_fault flaw(const compound& c, const operand* o) {
        const item_fault found = negative_among(o + c.rows, 2 * c.rows);
        return {found.kind, found.item < c.rows ? found.item : found.item - c.rows};
    }

    /// The load only rises where a task starts.
    template <class Whole>
    static constexpr bool holds(const auto& /*m*/, const compound& c, const ratio<Whole>* x, const auto& lacks, bool& fits) {
        const int n = c.rows;
        if (lacks(3 * n)) return true;
        int present[most_items];
        int count = 0;
        for (int j = 0; j != n; ++j)
            if (!item_lacks(lacks, j, n, 3)) present[count++] = j;
        for (const int* j = present; j != present + count; ++j) {
            if (x[n + *j].top < 0 || x[2 * n + *j].top < 0) return false;
            Whole load = 0;
            for (const int* i = present; i != present + count; ++i)
                if (!(x[*j].top < x[*i].top) && x[*j].top < x[*i].top + x[n + *i].top && !is_within_limit(load = load + x[2 * n + *i].top))
                    return fits = false;
            if (x[3 * n].top < load) return false;
        }
        return !(x[3 * n].top < 0);
    }
};

template <class Size>
struct constant_data<kind::cumulative, Size> : global_data<kind::cumulative, Size> {};

/// The load that is certain, which is `load[k]` from `time[k]` to the next.
template <int Capacity>
struct time_table {
    int size;
    std::int64_t time[2 * Capacity];
    std::int64_t load[2 * Capacity];

    /// Returns the greatest load.
    constexpr std::int64_t build(const task* tasks, int count) {
        size = 0;
        for (const task* t = tasks; t != tasks + count; ++t)
            if (t->high < t->low + t->length) change(t->high, t->amount), change(t->low + t->length, -t->amount);
        std::int64_t peak = 0;
        for (int k = 0; k != size; ++k) peak = (load[k] += k == 0 ? 0 : load[k - 1]) > peak ? load[k] : peak;
        return peak;
    }

    /// Moves a task past each stretch that has no room for it, from both ends.
    constexpr void fit(task& t, std::int64_t capacity) const {
        const std::int64_t room = capacity - t.amount;
        const std::int64_t own_end = t.low + t.length;
        for (int k = 0; k < size - 1 && time[k] < t.found.low + t.length; ++k)
            if (load[k] > room && time[k + 1] > t.found.low && (time[k] < t.high || time[k] >= own_end)) t.found.low = time[k + 1];
        for (int k = size - 2; k >= 0 && time[k + 1] > t.found.high; --k)
            if (load[k] > room && time[k] < t.found.high + t.length && (time[k] < t.high || time[k] >= own_end))
                t.found.high = time[k] - t.length;
    }

private:
    constexpr void change(std::int64_t when, std::int64_t by) {
        int place = size;
        while (place != 0 && time[place - 1] > when) --place;
        if (place != 0 && time[place - 1] == when) {
            load[place - 1] += by;
            return;
        }
        for (int k = size++; k != place; --k) time[k] = time[k - 1], load[k] = load[k - 1];
        time[place] = when, load[place] = by;
    }
};

template <class Model, manner Manner>
    requires(Model::has(kind::cumulative))
struct propagator<kind::cumulative, Model, Manner> : global_propagator<kind::cumulative> {
    static constexpr event wakes_on = event::bounds;
    static constexpr int most_tasks = Model::size_type::items_of(kind::cumulative) / 3 < most_items
                                          ? Model::size_type::items_of(kind::cumulative) / 3 + 1 : most_items;

    static constexpr status propagate(const Model& m, auto& s, run& r) {
        if (!is_due(m, s, r)) return status::postponed;
        const data_of<kind::cumulative, Model>& own = m;
        const int n = m.compounds[m.terms[own.instances[r.instance].term].left].rows;
        const view* const views = own.views + own.instances[r.instance].first;
        if (is_lacking(s, views[3 * n])) return status::postponed;
        const auto [least, capacity] = extent_of(m, s, r, views[3 * n]);

        task tasks[most_tasks];
        int count = 0;
        std::int64_t needed = 0;
        for (const view* v = views; v != views + n; ++v) {
            if ((v->factor != 0 && s.lacking[v->term]) || ((v[n].factor != 0 || v[2 * n].factor != 0) && (is_lacking(s, v[n]) || is_lacking(s, v[2 * n]))))
                continue;
            const std::int64_t length = v[n].factor == 0 ? v[n].offset : least_amount(m, s, r, v[n]);
            const std::int64_t demand = v[2 * n].factor == 0 ? v[2 * n].offset : least_amount(m, s, r, v[2 * n]);
            if (length < 0 || demand < 0) return status::failed;
            if (length == 0 || demand == 0) continue;
            if (const extent start = extent_of(m, s, r, *v); start.high != unbounded)
                tasks[count++] = {start.low, start.high, length, demand, static_cast<int>(v - views), start}, needed = demand > needed ? demand : needed;
        }
        time_table<most_tasks> table;
        const std::int64_t peak = table.build(tasks, count);
        r.cost += cost::test * (3 * n + table.size * (count + table.size / 2) / 2);
        needed = peak > needed ? peak : needed;
        if (needed > capacity || lacks_energy(tasks, count, capacity) || (needed > least && !confine_view(m, s, r, views[3 * n], needed, capacity)))
            return status::failed;
        for (task* t = tasks; t != tasks + count; ++t)
            if (t->low != t->high && peak + t->amount > capacity) table.fit(*t, capacity);
        const status result = move_starts(m, s, r, tasks, count, views);
        return result == status::postponed && s.queue.size != 0 ? status::again : result;
    }

private:
    /// Whether all the work is more than fits from the first start to the last end.
    static constexpr bool lacks_energy(const task* tasks, int count, std::int64_t capacity) {
        // Far above the rounding of 256 products.
        constexpr double rounding = 1 + 0x1p-40L;
        extent all{unbounded, -unbounded};
        double work = 0;
        for (const task* t = tasks; t != tasks + count; ++t)
            work += static_cast<double>(t->length) * static_cast<double>(t->amount),
            all = {t->low < all.low ? t->low : all.low, t->high + t->length > all.high ? t->high + t->length : all.high};
        return count != 0 && work > static_cast<double>(all.high - all.low) * static_cast<double>(capacity) * rounding;
    }
};

}  // namespace foregone::detail::solver
