/// A rule taken as comparisons that must all hold, as `within` and a list of them are.
#pragma once

#include "../lowering/output_value.hpp"
#include "formula_binding.hpp"

namespace foregone::detail {

struct comparison {
    int element;  ///< Of a list, or -1.
    operation op;
    step_range left;
    step_range right;
};

constexpr int skip_padding(const formula_step* steps, int end) {
    while (steps[end - 1].op == operation::padding) --end;
    return end;
}

/// Whether a condition is the constant `value`, as the `i == 2` of `i == 2 || a <= b` is.
constexpr bool is_always(const formula_step* steps, int end, bool value) {
    for (--end; steps[end].op == operation::opposite; --end) value = !value;
    return steps[end].op == operation::constant && (steps[end].number.top != 0) == value;
}

/// For the condition that ends before `end`. It loops over left operands, which a long chain of
/// `&&` has, and recurses into right ones.
constexpr bool for_each_comparison_in(const formula_step* steps, int end, int element,
                                      const auto& use) {
    while (!is_always(steps, end, true)) {
        const operation op = steps[--end].op;
        if (op < operation::least || op > operation::unequal) return false;
        const step_range right = term_before(steps, end);
        if (op >= operation::at_most)
            return use(comparison{element, op, term_before(steps, right.first), right}), true;
        const int left_end = skip_padding(steps, right.first);
        if (op == operation::least) {
            if (!for_each_comparison_in(steps, end, element, use)) return false;
            end = left_end;
        } else if (is_always(steps, left_end, true) || is_always(steps, end, false)) {
            end = left_end;
        } else if (!is_always(steps, left_end, false) && !is_always(steps, end, true)) {
            return false;
        }
    }
    return true;
}

/// Calls `use` with each comparison, from the last, and skips those that a constant settles.
/// Returns false at once if the rule has anything else.
template <class Formula>
constexpr bool for_each_comparison(const Formula& f, const auto& use) {
    for (int i = Formula::count == single ? 1 : Formula::count; i-- != 0;)
        if (!for_each_comparison_in(f.steps, (i + 1) * Formula::size,
                                    Formula::count == single ? -1 : i, use))
            return false;
    return Formula::count != 0;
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
