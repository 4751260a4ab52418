/// A rule taken as comparisons that must all hold, as `within` and a list of them are.
#pragma once

#include <cstdint>

#include "../lookup.hpp"
#include "formula.hpp"
#include "output_value.hpp"
#include "plain_value.hpp"

namespace foregone::detail {

struct comparison {
    int element;  ///< Of a list, or -1.
    operation op;
    step_range left;
    step_range right;
};

/// Calls `use` with each, from the last. Returns false at once if the rule has anything else.
template <class Formula>
constexpr bool for_each_comparison(const Formula& f, const auto& use) {
    for (int i = Formula::count == single ? 1 : Formula::count; i-- != 0;)
        for (int end = (i + 1) * Formula::size, pending = 1; pending != 0;) {
            const operation op = f.steps[--end].op;
            if (op == operation::padding || op == operation::least) {
                pending += op == operation::least ? 1 : 0;
                continue;
            }
            if (op < operation::at_most || op > operation::unequal) return false;
            const step_range right = term_before(f.steps, end);
            const step_range left = term_before(f.steps, right.first);
            use(comparison{Formula::count == single ? -1 : i, op, left, right});
            end = left.first, --pending;
        }
    return Formula::count != 0;
}

/// The variable that a step reads, or -1.
template <class Layout>
constexpr int variable_of(const formula_step& step) {
    if (step.op != operation::variable && step.op != operation::map) return -1;
    return static_cast<int>(look_up(Layout::declared, step.name).variable) +
           (step.element < 0 ? 0 : static_cast<int>(step.element));
}

/// The first variable of a term, or -1.
template <class Layout>
constexpr int first_variable(const formula_step* steps, step_range term) {
    int variable = -1;
    for (int i = term.first; i != term.end && variable < 0; ++i)
        variable = variable_of<Layout>(steps[i]);
    return variable;
}

constexpr double to_double(const plain_number& x) {
    solver::fault ignored{};
    return x.bottom == 0 ? 0 : nearest<double>({x.top, x.bottom}, ignored);
}

/// A comparison in one row. The limit is its right side, unless only that has variables.
struct margin {
    comparison of;
    bool turned;   ///< The limit is the left side.
    int variable;  ///< The first of the value.
    plain_number value;
    plain_number limit;
    plain_number room;  ///< Negative by as much as it falls short.
};

/// Calls `use` with the margin of each comparison of a rule, from the last.
template <int Rule, class Model>
constexpr bool for_each_margin(const Model& m, const auto& codes, const auto& use) {
    using rule = typename Model::template at<Rule>;
    const auto& f = rule::formula_in(m);
    return for_each_comparison(
        f, [&f = f, &m = m, &codes = codes, &use = use](const comparison& c) {
            const plain_number left = rule::value_of(m, c.left, codes);
            const plain_number right = rule::value_of(m, c.right, codes);
            plain_number room = result_of(operation::difference, right, left);
            if (c.op >= operation::equal)
                room.top = room.top * room.top.sign() * (c.op == operation::equal ? -1 : 1);
            const int own = first_variable<typename Model::layout_type>(f.steps, c.left);
            use(own >= 0
                    ? margin{c, false, own, left, right, room}
                    : margin{c, true, first_variable<typename Model::layout_type>(f.steps, c.right),
                             right, left, room});
        });
}

}  // namespace foregone::detail
