/// `bin_packing`: an item leaves the bins that have no room for it, and all must fit in the room
/// that some item can still use. Its operands are the bins, the sizes, and one capacity or, if it
/// has `columns`, one for each of those.
#pragma once

#include "bin_completion.hpp"

namespace foregone::detail::solver {

template <class Size>
struct constant_data<kind::bin_packing, Size> : global_data<kind::bin_packing, event::any, Size> {};

template <class Model, class Store>
struct bin_packing_propagator : global_propagator<kind::bin_packing, Model, Store> {
    using access = view_access<Model, Store>;

    struct item {
        const view* bin;
        extent among;
        std::int64_t size;
    };

    struct bin {
        std::int64_t room;
        std::int64_t offered;  ///< The sizes of the open items that may still go in.
    };

    static constexpr status propagate(const Model& m, Store& s, run& r, network<Model>& n) {
        const access on{m, s, r, n};
        const data_of<kind::bin_packing, Model>& own = m;

        if (!on.is_due(own)) return status::postponed;
        const compound& c = m.compounds[m.terms[own.instances[r.instance].term].left];
        const view* const views = own.views + own.instances[r.instance].first;
        const view* const capacities = views + c.rows + c.rows;
        for (const view* v = capacities; v != views + c.count; ++v)
            if (!on.lacks(*v) && on.least_amount(*v) < 0) return status::failed;

        item items[most_items];
        int count = 0;
        extent all{unbounded, -unbounded};
        for (const view* v = views; v != views + c.rows; ++v, r.cost += cost::choice) {
            if (on.lacks(*v) || (v[c.rows].factor != 0 && on.lacks(v[c.rows]))) continue;
            if (c.columns != 0 && !s.has_base && !on.confine(*v, 0, c.columns - 1))
                return status::failed;
            const item& it = items[count++] = {
                v, on.extent_of(*v),
                v[c.rows].factor == 0 ? v[c.rows].offset : on.least_amount(v[c.rows])};
            if (it.size < 0) return status::failed;
            all = {it.among.low < all.low ? it.among.low : all.low,
                   it.among.high > all.high ? it.among.high : all.high};
        }
        const auto capacity_of = [&, &c = c](std::int64_t value) {
            if (c.columns != 0 && (value < 0 || value >= c.columns)) return std::int64_t{-1};
            const view& v = capacities[c.columns != 0 ? value : 0];
            return on.lacks(v) ? unbounded : on.extent_of(v).high;
        };
        const bool fine =
            count == 0 || (all.high - all.low < most_items
                               ? pack(on, items, count, all, capacity_of, c.columns != 0)
                               : has_room(r, items, count, capacity_of));
        return fine ? status::postponed : status::failed;
    }

private:
    /// Where the bins are too many to list, it only checks the items that are fixed.
    static constexpr bool has_room(run& r, const item* items, int count, const auto& capacity_of) {
        r.cost += cost::turn * count * count;
        for (const item* a = items; a != items + count; ++a) {
            if (a->among.low != a->among.high) continue;
            std::int64_t load = 0;
            for (const item* b = items; b <= a; ++b)
                load += b->among.low == a->among.low && b->among.high == a->among.low ? b->size : 0;
            if (load > capacity_of(a->among.low)) return false;
        }
        return true;
    }

    static constexpr bool pack(const access& on, const item* items, int count, extent all,
                               const auto& capacity_of, bool listed) {
        const auto size = static_cast<int>(all.high - all.low) + 1;
        const std::int64_t capacity = listed ? 0 : capacity_of(0);
        bin bins[most_items];
        for (int b = 0; b != size; ++b) bins[b] = {listed ? capacity_of(all.low + b) : capacity, 0};
        for (const item* it = items; it != items + count; ++it)
            if (it->among.low == it->among.high &&
                (bins[it->among.low - all.low].room -= it->size) < 0)
                return false;

        // The bins after `last` are empty and open to every item that is left, so none need visit
        // them.
        std::int64_t unplaced = 0;
        std::int64_t largest = 0;
        std::int64_t shared = all.low;
        for (const item* it = items; it != items + count; ++it)
            if (it->among.low != it->among.high) {
                const std::int64_t own =
                    it->among.high == all.high ? start_of_last_run(on.s, *it) : unbounded;
                unplaced += it->size, largest = it->size > largest ? it->size : largest,
                                      shared = own > shared ? own : shared;
            }
        int last = size - 1;
        for (; !listed && all.low + last >= shared && bins[last].room == capacity &&
               largest <= capacity;
             --last)
            bins[last].offered = unplaced;
        on.r.cost += cost::test * (2 * size + 2 * count);
        for (const item* it = items; it != items + count; ++it)
            if (it->among.low != it->among.high && it->among.low <= all.low + last &&
                (on.s.fitted == 0 || it->bin->variable == on.s.fitted - 1) &&
                !offer(on, *it, bins, {all.low, all.low + last}))
                return false;
        if (on.s.fitted != 0) return true;
        // From here on, a bin's room is what some items can use of it.
        for (bin* b = bins; b != bins + size; ++b)
            if (b->offered < b->room) b->room = b->offered;
        for (const bin* b = bins; b != bins + size; ++b) unplaced -= b->room > 0 ? b->room : 0;
        return unplaced <= 0 && (listed || 2 * largest <= capacity ||
                                 fits_beside_large(on.r, items, count, bins, size, capacity));
    }

    /// An item may take each bin from this one to its last.
    static constexpr std::int64_t start_of_last_run(const Store& s, const item& it) {
        const int v = it.bin->variable;
        if (v < 0 || s.domain[v].step != 1) return unbounded;
        const int top = FOREGONE_DETAIL_HIGHEST_BIT(s.now.mask[v]);
        const bit_set gaps = ~s.now.mask[v] & ((one << top) - 1);
        return gaps == 0 ? it.among.low
                         : it.among.high - top + FOREGONE_DETAIL_HIGHEST_BIT(gaps) + 1;
    }

    /// Martello and Toth's bound, for each item of over half the capacity. Items that fit beside it
    /// count as nothing, and those as large as it fill a whole bin.
    static constexpr bool fits_beside_large(run& r, const item* items, int count, const bin* bins,
                                            int size, std::int64_t capacity) {
        for (const item* large = items; large != items + count; ++large) {
            if (2 * large->size <= capacity || large->among.low == large->among.high) continue;
            const std::int64_t gap = capacity - large->size;
            std::int64_t excess = 0;
            for (const item* it = items; it != items + count; ++it)
                excess += it->size <= gap || it->among.low == it->among.high ? 0
                          : it->size >= large->size                          ? capacity
                                                                             : it->size;
            for (const bin* b = bins; b != bins + size; ++b)
                excess -= b->room <= gap ? 0 : b->room >= large->size ? capacity : b->room;
            r.cost += cost::test * (count + size) / 2;
            if (excess > 0) return false;
        }
        return true;
    }

    /// Takes an item out of the bins that it does not fit, and offers it to the others that are
    /// `visited`.
    static constexpr bool offer(const access& on, const item& it, bin* bins, extent visited) {
        const std::int64_t base = visited.low;
        const int variable = it.bin->variable;
        const bit_set bits = variable < 0 ? 0 : on.s.mask(variable);
        if (bits == 0) {
            auto [low, high] = it.among;
            while (low <= high && bins[low - base].room < it.size) ++low;
            while (low < high && bins[high - base].room < it.size) --high;
            const std::int64_t end = high < visited.high ? high : visited.high;
            for (std::int64_t b = low; b <= end; ++b)
                bins[b - base].offered += bins[b - base].room >= it.size ? it.size : 0;
            on.r.cost += cost::test * (end - it.among.low + 1);
            return low <= high && on.confine(*it.bin, low, high);
        }
        const value_run values = on.s.values(on.m, variable);
        const std::int64_t shift = it.bin->offset - base;
        bit_set kept = bits;
        const bit_set asked =
            values.step != 1 ? bits
                             : bits & first_bits(visited.high - it.bin->offset - values.first + 1);
        for (bit_set rest = asked; rest != 0; rest &= rest - 1)
            if (bin& b = bins[shift +
                              (values.step != 0
                                   ? values.first + values.step * FOREGONE_DETAIL_LOWEST_BIT(rest)
                                   : values.list[FOREGONE_DETAIL_LOWEST_BIT(rest)])];
                b.room < it.size || (b.offered += it.size) < 0)
                kept ^= rest & (0 - rest);
        on.r.cost += cost::call + cost::test * FOREGONE_DETAIL_BIT_COUNT(asked);
        return kept == bits || keep_only(on.m, on.s, variable, kept);
    }
};

template <>
struct constraint<kind::bin_packing> : global_defaults {
    using propagators = templates<bin_packing_propagator>;
    using branchers = templates<bin_completion>;
    static constexpr int choices_per_variable = 1;
    static constexpr bool wants_first_fit = true;

    static constexpr item_fault flaw(const compound& c, const constant_operand* o) {
        return negative_among(o + c.rows, c.rows);
    }

    template <class Whole>
    static constexpr bool holds(const any_model auto& /*m*/, const compound& c,
                                const ratio<Whole>* x, const test_of<int> auto& lacks, bool& fits) {
        const int n = c.rows;
        for (int k = 2 * n; k != c.count; ++k)
            if (!lacks(k) && x[k].top < 0) return false;
        int present[most_items];
        int count = 0;
        for (int j = 0; j != n; ++j) {
            if (item_lacks(lacks, j, n, 2)) continue;
            if (x[n + j].top < 0) return false;
            int bin = 0;
            while (bin != c.columns && !(x[j].top == bin)) ++bin;
            if (bin == c.columns && bin != 0) return false;
            present[count++] = j;
            Whole load = 0;
            for (const int* i = present; i != present + count; ++i)
                if (x[*i].top == x[j].top && !is_within_limit(load = load + x[n + *i].top))
                    return fits = false;
            if (!lacks(2 * n + bin) && x[2 * n + bin].top < load) return false;
        }
        return true;
    }
};

}  // namespace foregone::detail::solver
