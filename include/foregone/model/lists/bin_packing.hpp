/// `bin_packing`: items go into bins of limited capacity.
#pragma once

#include "../../solver/constraints/bin_packing/bin_packing_propagator.hpp"
#include "../evaluation/plain_value.hpp"
#include "items.hpp"

namespace foregone {
namespace detail {

template <>
struct plain_rule<solver::kind::bin_packing> {
    static constexpr bool holds(const compound_facts& f, const plain_number* x, int count,
                                const auto& /*entry*/) {
        const int n = f.rows;
        for (int k = n; k != count; ++k)
            if (x[k].top.sign() < 0) return false;
        for (int at = 0; at != n; ++at) {
            const int bin = f.columns == 0 ? 0 : plain_index(x[at], f.columns);
            if (bin < 0) return false;
            wide left = x[2 * n + bin].top;
            for (int i = 0; i != n; ++i)
                if (x[i].top == x[at].top) left = left - x[n + i].top;
            if (left.sign() < 0) return false;
        }
        return true;
    }
};

template <int Bins>
struct bin_count {
    static_assert(Bins != 0, "foregone: bin_packing needs a capacity, and this list has none.");
};

}  // namespace detail

/// The condition that item `i` is in bin `bins[i]`, and no bin holds more than the capacity. With a
/// list of capacities, those are the only bins, from 0.
template <detail::formula_operand Bins, detail::formula_operand Sizes,
          detail::formula_operand Capacity>
constexpr auto bin_packing([[maybe_unused]] const Bins& bins, [[maybe_unused]] const Sizes& sizes,
                           [[maybe_unused]] const Capacity& capacity) {
    using namespace detail;
    constexpr solver::kind kind = solver::kind::bin_packing;
    constexpr int n = formula_for<Bins>::count;
    constexpr int listed = formula_for<Capacity>::count;
    // NOLINTNEXTLINE(bugprone-branch-clone): the first error is the only one.
    if constexpr (!are_items<formula_for<Bins>, formula_for<Sizes>>()) {
        return refused_formula{};
    } else if constexpr (!passes<formula_for<Capacity>, listed != 0, bin_count<listed>>()) {
        return refused_formula{};
    } else {
        return gathered<true, needs<kind>>(items_step(kind, 2 * n + (listed == single ? 1 : listed),
                                                      n, listed == single ? 0 : listed),
                                           no_sources{}, as_formula(bins),
                                           for_each_item<n>(as_formula(sizes)),
                                           as_formula(capacity));
    }
}

}  // namespace foregone
