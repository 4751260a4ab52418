/// `cumulative`, by the time table: the parts of tasks that run wherever those start leave the
/// others less room. Its operands are the starts, the lengths, the demands and the capacity.
#pragma once

#include "start_splitting.hpp"

namespace foregone::detail::solver {

template <class Size>
struct constant_data<kind::cumulative, Size> : global_data<kind::cumulative, event::bounds, Size> {
};

/// The load that is certain, which is `load[k]` from `time[k]` to the next.
template <int Capacity>
struct time_table {
    int size;
    int passed;  ///< The entries that `build` has had to look at.
    std::int64_t time[2 * Capacity];
    std::int64_t load[2 * Capacity];

    /// Returns the greatest load.
    constexpr std::int64_t build(const task_list<Capacity>& t) {
        size = passed = 0;
        for (int k = 0; k != t.count; ++k)
            if (t.high[k] < t.low[k] + t.length[k])
                change(t.high[k], t.amount[k]), change(t.low[k] + t.length[k], -t.amount[k]);
        std::int64_t peak = 0;
        for (int k = 0; k != size; ++k)
            peak = (load[k] += k == 0 ? 0 : load[k - 1]) > peak ? load[k] : peak;
        return peak;
    }

    /// Moves a task past each stretch that has no room for it, from both ends.
    constexpr void fit(task_list<Capacity>& t, int own, std::int64_t capacity) const {
        const std::int64_t room = capacity - t.amount[own];
        const std::int64_t length = t.length[own];
        // Its own part is from `high` to `end`.
        const std::int64_t high = t.high[own];
        const std::int64_t end = t.low[own] + length;
        std::int64_t from = t.low[own];
        std::int64_t to = high;
        for (int k = 0; k < size - 1 && time[k] < from + length; ++k)
            from = load[k] > room && time[k + 1] > from && (time[k] < high || time[k] >= end)
                       ? time[k + 1]
                       : from;
        for (int k = size - 2; k >= 0 && time[k + 1] > to; --k)
            to = load[k] > room && time[k] < to + length && (time[k] < high || time[k] >= end)
                     ? time[k] - length
                     : to;
        t.from[own] = from, t.to[own] = to;
    }

private:
    constexpr void change(std::int64_t when, std::int64_t by) {
        int place = size;
        while (place != 0 && time[place - 1] > when) --place;
        passed += size - place;
        if (place != 0 && time[place - 1] == when) {
            load[place - 1] += by;
            return;
        }
        for (int k = size++; k != place; --k) time[k] = time[k - 1], load[k] = load[k - 1];
        time[place] = when, load[place] = by;
    }
};

template <class Model, class Store>
struct cumulative_propagator : global_propagator<kind::cumulative, Model, Store> {
    using access = view_access<Model, Store>;
    static constexpr int most_tasks = room_for_items<Model>(kind::cumulative, 3);

    static constexpr status propagate(const Model& m, Store& s, run& r, network<Model>& n) {
        const access on{m, s, r, n};
        const data_of<kind::cumulative, Model>& own = m;

        if (!on.is_due(own)) return status::postponed;
        const int count = m.compounds[m.terms[own.instances[r.instance].term].left].rows;
        const int first = own.instances[r.instance].first;
        const view& limit = own.views[first + 3 * count];
        if (on.lacks(limit)) return status::postponed;
        const auto [least, capacity] = on.extent_of(limit);

        task_list<most_tasks> tasks;
        tasks.count = 0;
        const view* const starts = own.views + first;
        const view* const lengths = starts + count;
        const view* const demands = lengths + count;
        for (int k = 0; k != count; ++k) {
            std::int64_t length = lengths[k].offset;
            std::int64_t demand = demands[k].offset;
            if ((lengths[k].factor | demands[k].factor) != 0 || s.has_absent) {
                if (on.lacks(starts[k]) || on.lacks(lengths[k]) || on.lacks(demands[k])) continue;
                length = on.least_amount(lengths[k]), demand = on.least_amount(demands[k]);
                if (length < 0 || demand < 0) return status::failed;
            }
            if (length != 0 && demand != 0) tasks.add(on, k, starts[k], length, demand);
        }
        time_table<most_tasks> table;
        const std::int64_t peak = table.build(tasks);
        r.cost += cost::test * (2 * count + table.size + table.passed / 2);
        if (peak > capacity || lacks_energy(tasks, capacity) ||
            (peak > least && !on.confine(limit, peak, capacity)))
            return status::failed;
        for (int k = 0; k != tasks.count; ++k)
            if (tasks.low[k] != tasks.high[k] && peak + tasks.amount[k] > capacity &&
                (s.fitted == 0 || starts[tasks.item[k]].variable == s.fitted - 1)) {
                if (tasks.amount[k] > capacity) return status::failed;
                table.fit(tasks, k, capacity), r.cost += cost::call + cost::turn * table.size;
            }
        return tasks.move_starts(on, starts, false);
    }

private:
    /// Whether all the work is more than fits from the first start to the last end.
    static constexpr bool lacks_energy(const task_list<most_tasks>& t, std::int64_t capacity) {
        // Far above the rounding of 256 products.
        constexpr double rounding = 1 + 0x1p-40L;
        std::int64_t start = unbounded;
        std::int64_t end = -unbounded;
        double work = 0;
        for (int k = 0; k != t.count; ++k)
            work += static_cast<double>(t.length[k]) * static_cast<double>(t.amount[k]),
                start = t.low[k] < start ? t.low[k] : start,
                end = t.high[k] + t.length[k] > end ? t.high[k] + t.length[k] : end;
        return t.count != 0 &&
               work > static_cast<double>(end - start) * static_cast<double>(capacity) * rounding;
    }
};

template <>
struct constraint<kind::cumulative> : global_defaults {
    using propagators = templates<cumulative_propagator>;
    using branchers = templates<start_splitting>;
    /// Past this many splits on a path, the search goes on a variable at a time.
    static constexpr int choices_per_variable = 6;
    static constexpr bool wants_first_fit = true;

    static constexpr item_fault flaw(const compound& c, const constant_operand* o) {
        const item_fault found = negative_among(o + c.rows, 2 * c.rows);
        return {found.kind, found.item < c.rows ? found.item : found.item - c.rows};
    }

    /// The load only rises where a task starts.
    template <class Whole>
    static constexpr bool holds(const any_model auto& /*m*/, const compound& c,
                                const ratio<Whole>* x, const test_of<int> auto& lacks, bool& fits) {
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
                if (!(x[*j].top < x[*i].top) && x[*j].top < x[*i].top + x[n + *i].top &&
                    !is_within_limit(load = load + x[2 * n + *i].top))
                    return fits = false;
            if (x[c.count - 1].top < load) return false;
        }
        return !(x[c.count - 1].top < 0);
    }
};

}  // namespace foregone::detail::solver
