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
constexpr item_fault negative_among(const operand* list, int count) {
    for (int k = 0; k != count; ++k)
        if (list[k].factor == 0 && list[k].offset < 0) return {fault::negative_amount, k};
    return {};
}

/// Whether an item has an operand in one of the first `lists` that `lacks`.
constexpr bool item_lacks(const auto& lacks, int item, int count, int lists) {
    for (int k = item; k < lists * count; k += count)
        if (lacks(k)) return true;
    return false;
}

constexpr bool is_lacking(const auto& s, const view& v) { return v.factor != 0 && s.lacking[v.term]; }

/// An amount cannot be negative. Returns its least, or -1 if it has no other value.
constexpr std::int64_t least_amount(const auto& m, auto& s, run& r, const view& v) {
    const auto [low, high] = extent_of(m, s, r, v);
    return low >= 0 ? low : confine_view(m, s, r, v, 0, high) ? 0 : -1;
}

/// It starts from `low` to `high`, and lasts at least `length`.
struct task {
    std::int64_t low;
    std::int64_t high;
    std::int64_t length;
    std::int64_t amount;  ///< Its period, or its least demand.
    int item;
    extent found;  ///< What is left of its start.
};

/// Narrows the starts to what was `found`.
constexpr status move_starts(const auto& m, auto& s, run& r, const task* tasks, int count, const view* starts) {
    status result = status::postponed;
    for (const task* t = tasks; t != tasks + count; ++t)
        if (t->found.low != t->low || t->found.high != t->high) {
            if (t->found.low > t->found.high || !confine_view(m, s, r, starts[t->item], t->found.low, t->found.high)) return status::failed;
            result = status::again;
        }
    return result;
}

/// Turns time round, so that what moves the starts later moves the ends earlier.
constexpr void mirror(task* tasks, int count) {
    for (task* t = tasks; t != tasks + count; ++t)
        *t = {-t->high - t->length, -t->low - t->length, t->length, t->amount, t->item, {-t->found.high - t->length, -t->found.low - t->length}};
}

}  // namespace foregone::detail::solver
