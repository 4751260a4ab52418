/// `distinct`: no two elements of a list are equal.
#pragma once

#include "../../solver/constraints/all_different/distinct_terms.hpp"
#include "../evaluation/plain_value.hpp"
#include "../formulas/compose.hpp"

namespace foregone {
namespace detail {

template <>
struct plain_rule<solver::kind::distinct_terms> {
    static constexpr item_pair collision(const compound_facts& /*f*/, const plain_number* x,
                                         int count) {
        for (int i = 0; i != count; ++i)
            for (int j = 0; j != i; ++j)
                if (are_same(x[i], x[j])) return {j, i};
        return {};
    }

    static constexpr bool holds(const compound_facts& f, const plain_number* x, int count,
                                const auto& /*entry*/) {
        return collision(f, x, count).later < 0;
    }
};

}  // namespace detail

/// The condition that no two elements are equal.
template <detail::formula_operand List>
constexpr auto distinct([[maybe_unused]] const List& list) {
    using namespace detail;
    constexpr solver::kind kind = solver::kind::distinct_terms;
    if constexpr (is_list<formula_for<List>>) {
        return gathered<true, needs<kind, solver::kind::all_different, solver::kind::precedences>>(
            compound_step(operation::global, formula_for<List>::count,
                          {0, 0, 0, kind, false, false}),
            no_sources{}, as_formula(list));
    } else {
        return refused_formula{};
    }
}

}  // namespace foregone
