/// What the rules of schedules and packing have in common. Their operands are lists of one length,
/// one after another, and an item is an element of each.
#pragma once

#include <cstdint>

#include "../../kernel/mistake.hpp"
#include "../global.hpp"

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
constexpr bool item_lacks(const auto& lacks, int item, int count, int lists) {
    for (int k = item; k < lists * count; k += count)
        if (lacks(k)) return true;
    return false;
}

constexpr bool is_lacking(const auto& s, const view& v) {
    return v.factor != 0 && s.lacking[v.term];
}

/// An amount cannot be negative. Returns its least, or -1 if it has no other value.
constexpr std::int64_t least_amount(const auto& m, auto& s, run& r, const view& v) {
    const auto [low, high] = extent_of(m, s, r, v);
    return low >= 0 ? low : confine_view(m, s, r, v, 0, high) ? 0 : -1;
}

/// How many items the rules of a kind can have, if each takes so many steps.
template <class Model>
constexpr int room_for_items(kind of, int steps) {
    const int most = Model::size_type::items_of(of) / steps + 1;
    return most < most_items ? most : most_items;
}

/// An array for each member. GCC is a third quicker so than with pointers to structs, and leaves no
/// garbage.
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

    /// A start with no bounds is left out.
    constexpr void add(int index, const extent& start, std::int64_t lasts, std::int64_t needs) {
        item[count] = index, from[count] = low[count] = start.low,
        to[count] = high[count] = start.high, length[count] = lasts, amount[count] = needs,
        count += start.high != unbounded ? 1 : 0;
    }

    /// Narrows the starts. A propagator that gains from `another_run` gets one if any has moved.
    constexpr status move_starts(const auto& m, auto& s, run& r, const view* starts,
                                 bool another_run) const {
        bool moved = false;
        for (int k = 0; k != count; ++k)
            if ((from[k] != low[k] || to[k] != high[k]) &&
                (from[k] > to[k] || ((moved = !s.is_creeping()) &&
                                     !confine_view(m, s, r, starts[item[k]], from[k], to[k]))))
                return status::failed;
        return (moved && another_run) || s.queue.size != 0 ? status::again : status::postponed;
    }
};

}  // namespace foregone::detail::solver
