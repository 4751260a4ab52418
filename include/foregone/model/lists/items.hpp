/// What `no_overlap`, `cumulative` and `bin_packing` have in common: lists of one length.
#pragma once

#include "../../solver/constraints/tasks.hpp"
#include "../formulas/compose.hpp"

namespace foregone::detail {

template <int Items>
struct item_count {
    static_assert(Items <= solver::most_items,
                  "foregone: no_overlap, cumulative and bin_packing take at most 256 items. Give "
                  "each resource a rule of its own.");
};

/// Whether the first is a list of few enough items, and each other is as long or one term. If not,
/// this raises the error.
template <class First, class... Rest>
constexpr bool are_items() {
    // NOLINTNEXTLINE(bugprone-branch-clone): the first error is the only one.
    if constexpr (!are_alike<First, Rest...>()) {
        return false;
    } else if constexpr (!is_list<First>) {
        return false;
    } else {
        return passes<First, First::count <= solver::most_items, item_count<First::count>>();
    }
}

/// One term stands for each item.
template <int Count, class F>
constexpr auto for_each_item(const F& f) {
    if constexpr (F::count != single) {
        return f;
    } else {
        formula<F::size, F::is_condition, Count, F::kinds, typename F::sources_type> all{
            {}, {}, f.sources};
        for (int i = 0; i != Count; ++i) append(all.steps + i * F::size, f.steps, F::size);
        return all;
    }
}

/// Its operands must be whole.
constexpr formula_step items_step(solver::kind kind, int operands, int items, int columns = 0) {
    return compound_step(operation::global, operands, {0, items, columns, kind, true, false});
}

template <solver::kind Kind>
inline constexpr std::uint32_t with_precedences = needs<Kind, solver::kind::precedences>;

}  // namespace foregone::detail
