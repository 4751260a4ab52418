/// Lowers a claim to the condition that it is broken: that it is false, or has no value.
///
/// Beside each operand it builds the condition that the operand has a value. So the search can look
/// for an overflow as it does for anything else, and needs no term that is undefined.
#pragma once

#include "../lowering/lowering.hpp"

namespace foregone::detail {

constexpr bool can_be_undefined(const formula_step& step) {
    using enum operation;
    return step.op == quotient || step.op == remainder || step.op == power_of_two ||
           step.op == element || step.op == bit_count || step.op == fitting || step.op == table;
}

/// The most terms that the condition takes for one step.
constexpr int terms_for_definedness(const formula_step& step) {
    const int operands = step.op < operation::padding ? step.operand_count() : 0;
    if (step.op == operation::element) return 6 + 4 * operands;
    if (step.op == operation::quotient || step.op == operation::remainder) return 16;
    if (can_be_undefined(step)) return 7 * operands;
    return !step.is_compound() && step.element == formula_step::guards ? 2 * operands : operands;
}

/// How many terms a condition may become.
constexpr int room_for_negation(const auto& condition) {
    int extra = 0;
    bool is_partial = false;
    for (const formula_step& step : condition.steps) {
        extra += terms_for_definedness(step);
        is_partial = is_partial || can_be_undefined(step);
    }
    return condition.size + 2 + (is_partial ? extra : 0);
}

/// The rule that a claim is broken, padded to `Size` steps, since a model has a term for each step.
template <int Size, class Formula>
constexpr auto negation_of(const Formula& condition) {
    formula<Size, true, single, Formula::kinds | on_lists | on_steps | needs<solver::kind::claim>,
            typename Formula::sources_type>
        negation{{}, {}, condition.sources};
    formula_step* to = append(negation.steps, condition.steps, Formula::size);
    while (to != negation.steps + Size - 1) *to++ = step_for(operation::padding);
    return *to = step_for(operation::opposite), negation;
}

template <class Model>
struct claim_builder {
    using operand = solver::operand;

    term_builder& to;
    /// For each operand on the builder's stack, 1 more than its condition, or `always`.
    int defined[Model::most_terms]{};

    /// The last step is the `!` of the claim.
    constexpr int add_broken(const formula_step* steps, int size) {
        operand* const bottom = to.stack;
        operand* top = bottom;
        for (const formula_step *step = steps, *end = steps + size - 1;
             step != end && to.flaw == solver::fault::none; ++step)
            if (step->op <= operation::variable) {
                defined[top - bottom] = always;
                to.stack = top++, to.add(step, 1);
            } else if (step->op >= operation::padding) {
                to.apply(*step, top);
            } else {
                operand* const first = top - step->operand_count();
                defined[first - bottom] = definedness(*step, first, defined + (first - bottom));
                top = apply_total(*step, top);
            }
        to.stack = bottom;
        if (to.flaw != solver::fault::none) return 0;
        const int holds = both(defined[0], to.settled(*bottom) + 1) - 1;
        return to.add_operation(operation::opposite, holds, holds);
    }

private:
    static constexpr int always = 0;

    /// Where a step has no value, any will do that lets the terms above it have bounds.
    constexpr operand* apply_total(formula_step step, operand* top) {
        if (step.op == operation::fitting && step.facts.columns != 0) return top;
        if (step.op == operation::fitting) step.op = operation::wrap;
        if ((step.op == operation::quotient || step.op == operation::remainder) &&
            top[-1].factor != 0 && to.terms[top[-1].term].whole && to.notes[top[-1].term].varies) {
            const int divisor = term_of(top[-1]);
            const int size = join(operation::magnitude, divisor, divisor);
            top[-1].term = join(operation::greatest, size, number(1)) - 1;
            if (step.op == operation::quotient) {
                const int sign =
                    to.term_for({join(operation::less, divisor, number(0)) - 1, -2, 1}) + 1;
                top[-2] = {join(operation::product, term_of(top[-2]), sign) - 1, 1, 0};
            }
        }
        return to.apply(step, top);
    }

    constexpr int join(operation op, int a, int b) {
        return to.add_operation(op, a - 1, b - 1) + 1;
    }
    constexpr int both(int a, int b) {
        return a == always || a == b ? b : b == always ? a : join(operation::least, a, b);
    }
    constexpr int number(std::int64_t value) { return to.add_whole(value) + 1; }

    /// 1 more than the operand's term, which it then keeps.
    constexpr int term_of(operand& x) {
        const int term = to.settled(x);
        if (x.factor != 0) x = {term, 1, 0};
        return term + 1;
    }

    constexpr int is_within(operand& x, std::int64_t low, std::int64_t high) {
        if (x.factor == 0 && x.offset >= low && x.offset <= high) return always;
        const int own = term_of(x);
        const int above_low = join(operation::at_most, number(low), own);
        return both(above_low, join(operation::at_most, own, number(high)));
    }

    /// `of` has the conditions of the operands `x`.
    constexpr int definedness(const formula_step& step, operand* x, const int* of) {
        const int count = step.operand_count();
        if (step.op == operation::element && !step.facts.is_eager)
            return element_definedness(step.facts.rows, x, of);
        if (step.op < operation::total && step.element == formula_step::guards && count == 2) {
            if (of[1] == always) return of[0];
            int skips = term_of(x[0]);
            if (step.op == operation::least) skips = join(operation::opposite, skips, skips);
            return both(of[0], join(operation::greatest, skips, of[1]));
        }
        int all = always;
        for (int k = 0; k != count; ++k) all = both(all, of[k]);
        return both(all, own_condition(step, x));
    }

    constexpr int element_definedness(int size, operand* x, const int* of) {
        const bool is_flag =
            size == 2 && x->factor == 1 && x->offset == 0 && to.notes[x->term].truth;
        int all = both(of[0], is_flag ? always : is_within(*x, 0, size - 1));
        for (int k = 0; k != size; ++k) {
            if (of[1 + k] == always) continue;
            const int index = term_of(*x);
            all = both(all, join(operation::greatest, join(operation::unequal, index, number(k)),
                                 of[1 + k]));
        }
        return all;
    }

    /// For operands that have values.
    constexpr int own_condition(const formula_step& step, operand* x) {
        if (step.op == operation::quotient || step.op == operation::remainder) {
            if (x[1].factor == 0 && x[1].offset != 0) return always;
            const int divisor = term_of(x[1]);
            return join(operation::unequal, divisor, number(0));
        }
        if (step.op == operation::power_of_two || step.op == operation::bit_count) {
            if (x->factor == 0 && x->offset >= 0) return always;
            const int own = term_of(*x);
            return join(operation::at_most, number(0), own);
        }
        if (step.op == operation::fitting) {
            const auto most =
                static_cast<std::int64_t>(solver::first_bits(step.facts.rows - step.facts.columns));
            return is_within(*x, step.facts.columns != 0 ? -most - 1 : 0, most);
        }
        if (step.op != operation::table) return always;
        const int has_row = is_within(x[0], 0, step.facts.rows - 1);
        return both(has_row, step.operand_count() == 1
                                 ? always
                                 : is_within(x[1], 0, step.facts.columns - 1));
    }
};

}  // namespace foregone::detail
