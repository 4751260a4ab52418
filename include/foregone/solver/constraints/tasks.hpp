/// What the rules of schedules and packing have in common. Their operands are lists of one length,
/// one after another, and an *item* is an element of each.
#pragma once

#include "global.hpp"

namespace foregone::detail::solver {

/// Their propagators take time in the square of the items, and a run must fit in an evaluation.
inline constexpr int most_items = 256;

/// The first constant of a list that is negative.
constexpr item_fault negative_among(const constant_operand* list, int count) {
    for (int k = 0; k != count; ++k)
        if (list[k].is_constant && list[k].value < 0) return {fault::negative_amount, k};
    return {};
}

/// Whether an item has an operand in one of the first `lists` that `lacks`.
constexpr bool item_lacks(const test_of<int> auto& lacks, int item, int count, int lists) {
    for (int k = item; k < lists * count; k += count)
        if (lacks(k)) return true;
    return false;
}

/// How many items the rules of a kind can have, if each takes so many steps of a formula.
template <any_model Model>
constexpr int room_for_items(kind of, int steps) {
    const int most = Model::size_type::items_of(of) / steps + 1;
    return most < most_items ? most : most_items;
}

/// It has an array for each member, since GCC is a third slower with pointers to structs.
template <int Capacity>
struct task_list {
    int count;
    int item[Capacity];
    std::int64_t low[Capacity];  ///< It starts from `low` to `high`,
    std::int64_t high[Capacity];
    std::int64_t length[Capacity];  ///< and lasts at least this long.
    std::int64_t amount[Capacity];  ///< Its period, or its least demand.
    std::int64_t from[Capacity];    ///< What a propagator leaves of its start.
    std::int64_t to[Capacity];

    /// A start with no bounds is left out. This is the inner loop of a schedule, so it reads a
    /// plain variable with no call, and has few statements, which Clang counts.
    constexpr void add(const any_view_access auto& on, int index, const view& start,
                       std::int64_t lasts, std::int64_t needs) {
        const int k = count;
        const int x = start.variable;
        if (item[k] = index, length[k] = lasts, amount[k] = needs;
            x < 0 || on.s.domain[x].step != 1) {
            const extent left = on.extent_of(start);
            from[k] = low[k] = left.low, to[k] = high[k] = left.high,
            count += left.high != unbounded ? 1 : 0;
            return;
        }
        const bit_set mask = on.raw.mask[x];
        const std::int64_t first = start.offset + on.s.domain[x].first;
        const std::int64_t base = first + (mask == 0 ? on.s.candidate[x] : on.raw.base[x]);
        from[k] = low[k] = mask == 0 ? base : base + FOREGONE_DETAIL_LOWEST_BIT(mask),
        to[k] = high[k] = mask == 0            ? base
                          : on.raw.end[x] != 0 ? first + on.raw.end[x] - 1
                                               : base + FOREGONE_DETAIL_HIGHEST_BIT(mask),
        count = k + 1;
    }

    /// Narrows the starts. A propagator that gains from `another_run` gets one if any has moved.
    [[nodiscard]] constexpr status move_starts(const any_view_access auto& on, const view* starts,
                                               bool another_run) const {
        const bool only_checks = on.s.is_creeping();
        for (int k = 0; k != count; ++k)
            if (from[k] != low[k] || to[k] != high[k])
                if (from[k] > to[k] ||
                    (!only_checks && !on.confine(starts[item[k]], from[k], to[k])))
                    return status::failed;
        return another_run ? status::again : status::postponed;
    }
};

}  // namespace foregone::detail::solver
