/// `cumulative`: tasks share a resource of some capacity.
#pragma once

#include "../../solver/constraints/cumulative/cumulative_propagator.hpp"
#include "../evaluation/plain_value.hpp"
#include "items.hpp"

namespace foregone {
namespace detail {

template <>
struct plain_rule<solver::kind::cumulative> {
    static constexpr bool holds(const compound_facts& f, const plain_number* x, int count,
                                const auto& /*entry*/) {
        const int n = f.rows;
        for (int k = n; k != count; ++k)
            if (x[k].top.sign() < 0) return false;
        for (int at = 0; at != n; ++at) {
            wide left = x[count - 1].top;
            for (int i = 0; i != n; ++i)
                if (!(x[at].top < x[i].top) && x[at].top - x[i].top < x[n + i].top)
                    left = left - x[2 * n + i].top;
            if (left.sign() < 0) return false;
        }
        return true;
    }
};

}  // namespace detail

/// The condition that at every point, the demands of the intervals over it add up to at most the
/// capacity.
template <detail::formula_operand Starts, detail::formula_operand Lengths,
          detail::formula_operand Demands, detail::formula_operand Capacity>
constexpr auto cumulative([[maybe_unused]] const Starts& starts,
                          [[maybe_unused]] const Lengths& lengths,
                          [[maybe_unused]] const Demands& demands,
                          [[maybe_unused]] const Capacity& capacity) {
    using namespace detail;
    constexpr solver::kind kind = solver::kind::cumulative;
    constexpr int n = formula_for<Starts>::count;
    // NOLINTNEXTLINE(bugprone-branch-clone): the first error is the only one.
    if constexpr (!are_items<formula_for<Starts>, formula_for<Lengths>, formula_for<Demands>>()) {
        return refused_formula{};
    } else if constexpr (!is_term<formula_for<Capacity>>) {
        return refused_formula{};
    } else {
        return gathered<true, with_precedences<kind>>(
            items_step(kind, 3 * n + 1, n), no_sources{}, as_formula(starts),
            for_each_item<n>(as_formula(lengths)), for_each_item<n>(as_formula(demands)),
            as_formula(capacity));
    }
}

}  // namespace foregone
