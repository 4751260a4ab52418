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

    /// A start with no bounds is left out. It is one statement, since Clang counts them.
    constexpr void add(int index, const extent& start, std::int64_t lasts, std::int64_t needs) {
        item[count] = index, from[count] = low[count] = start.low,
        to[count] = high[count] = start.high, length[count] = lasts, amount[count] = needs,
        count += start.high != unbounded ? 1 : 0;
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
