/// Turns formulas into the solver's terms, with the parts that they have in common shared.
#pragma once

#include <cstdint>

#include "../../solver/kernel/mistake.hpp"
#include "../../solver/kernel/outline.hpp"
#include "../../solver/propagators/formulas/bounds.hpp"
#include "../../solver/propagators/formulas/network.hpp"
#include "../../solver/propagators/formulas/terms.hpp"
#include "../../support/literal.hpp"
#include "formula.hpp"

namespace foregone::detail {

constexpr solver::fault fault_for(literal::flaw_kind flaw) {
    return flaw == literal::not_finite ? solver::fault::not_finite : solver::fault::too_wide;
}

/// A `var` or `vars`, as formulas see it.
struct formula_declaration {
    const char* name;
    std::uint32_t hash;
    int variable;
    int count;
    bool is_array;
    bool is_number;
    bool whole;
    int reals;  ///< Where its floating-point values start.
};

/// It works through pointers, so that it is compiled once and not for each size of model. Links are
/// 1 more than a term, so that 0 is none.
struct term_builder {
    struct links {
        int first_user;  ///< Of the terms that have this one on their left.
        int next;        ///< With the same left operand, or the constant before this one.
    };

    solver::term* terms;
    solver::bounds* start;
    literal* literals;
    links* linked;
    int* term_of_variable;
    const formula_declaration* declarations;
    int declaration_count;
    int* stack;

    int count = 0;
    int literal_count = 0;
    int last_constant = 0;
    solver::fault flaw = solver::fault::none;
    const char* culprit = "";

    /// Returns the last term of a formula, or sets `flaw`.
    constexpr int add(const formula_step* steps, int size) {
        int height = 0;
        for (int i = 0; i != size && flaw == solver::fault::none; ++i) {
            const formula_step& step = steps[i];
            if (step.op == operation::constant) {
                stack[height++] = add_constant(step.number);
            } else if (step.op == operation::variable) {
                stack[height++] = add_variable(step);
            } else {
                const int right = stack[height - 1];
                if (step.op >= operation::sum) --height;
                stack[height - 1] = add_operation(step.op, stack[height - 1], right);
            }
        }
        return stack[0];
    }

    /// The number of the variable in a step that `add` has accepted.
    [[nodiscard]] constexpr int variable_of(const formula_step& step) const {
        return declarations[find(step)].variable +
               (step.element < 0 ? 0 : static_cast<int>(step.element));
    }

    constexpr int add_operation(operation op, int left, int right) {
        const bool whole = terms[left].whole && terms[right].whole;
        if (op == operation::remainder && !whole) flaw = solver::fault::remainder_not_whole;
        // A square is never negative, which the bounds of two factors would not show.
        if (op == operation::product && left == right && terms[left].op != operation::magnitude)
            left = right = add_operation(operation::magnitude, left, left);
        for (int user = linked[left].first_user; user != 0; user = linked[user - 1].next)
            if (terms[user - 1].op == op && terms[user - 1].right == right) return user - 1;

        const solver::narrowing& way =
            solver::narrowings[static_cast<int>(op) - static_cast<int>(operation::negation)];
        const bool squares = op == operation::product && left == right;
        linked[count] = {0, linked[left].first_user};
        linked[left].first_user = count + 1;
        return push({op,
                     op == operation::floor || op == operation::ceiling ||
                         op >= operation::at_most || (whole && op != operation::quotient),
                     left, right, terms[left].op != operation::constant,
                     op >= operation::sum && !squares && terms[right].op != operation::constant,
                     way.rounds, way.image, squares ? solver::inverse::root : way.for_left,
                     way.for_right, 0, 0, 0, 0});
    }

    /// Puts the terms into blocks, and works out who is made of whom. Returns the terms in a block.
    constexpr int finish() {
        const int span = (count + 63) / 64;
        for (int i = 0; i != count; ++i) {
            solver::term& t = terms[i];
            t.below = t.block = solver::one << i / span;
            if (t.op <= operation::variable) continue;
            t.below |= terms[t.left].below | terms[t.right].below;
            terms[t.left].users |= t.block;
            terms[t.right].users |= t.block;
        }
        // A constant keeps an empty `above`, so the solver never looks at it.
        for (int i = count; i-- != 0;) {
            solver::term& t = terms[i];
            t.above = t.op == operation::constant ? 0 : t.above | t.block;
            if (t.op <= operation::variable) continue;
            terms[t.left].above |= t.above;
            terms[t.right].above |= t.above;
        }
        return span;
    }

    [[nodiscard]] constexpr solver::pivot pivot_of(int root) const {
        int direction = 1;
        while (terms[root].solve_left != terms[root].solve_right) {
            direction *= slope_of(terms[root]);
            root = terms[root].solve_left ? terms[root].left : terms[root].right;
        }
        return {root, direction};
    }

private:
    /// 1 if a term always rises with its one variable operand, -1 if it always falls, or else 0.
    [[nodiscard]] constexpr int slope_of(const solver::term& t) const {
        if (t.op == operation::negation) return -1;
        if (t.op == operation::sum) return 1;
        if (t.op == operation::difference) return t.solve_left ? 1 : -1;
        const solver::bounds& factor = start[t.solve_left ? t.right : t.left];
        const bool scales = t.op == operation::product
                                ? t.left != t.right
                                : t.op == operation::quotient && t.solve_left;
        return !scales ? 0 : factor.low > 0 ? 1 : factor.high < 0 ? -1 : 0;
    }

    constexpr int push(const solver::term& t) {
        terms[count] = t;
        start[count] = {0, 0, 0, false, t.whole};
        return count++;
    }

    constexpr int push_leaf(operation op, bool whole, int left, int right) {
        linked[count] = {0, op == operation::constant ? last_constant : 0};
        solver::term t{};
        t.op = op;
        t.whole = whole;
        t.left = left;
        t.right = right;
        return push(t);
    }

    constexpr int add_constant(const literal& number) {
        if (number.flaw != literal::none) {
            flaw = fault_for(number.flaw);
            return 0;
        }
        for (int known = last_constant; known != 0; known = linked[known - 1].next)
            if (const literal& other = literals[terms[known - 1].left];
                other.top == number.top && other == number)
                return known - 1;

        literals[literal_count] = number;
        last_constant = push_leaf(operation::constant, number.is_whole(), literal_count++, 0) + 1;
        const double size =
            number.tens == 0 ? static_cast<double>(number.top) / static_cast<double>(number.bottom)
                             : number.numerator().roughly() / number.denominator().roughly();
        start[count - 1] = solver::around(number.negative && size > 0 ? -size : size,
                                          solver::rough_slack, number.is_whole());
        return count - 1;
    }

    [[nodiscard]] constexpr int find(const formula_step& step) const {
        int v = 0;
        while (v != declaration_count &&
               (declarations[v].hash != step.hash || !same_name(declarations[v].name, step.name)))
            ++v;
        return v;
    }

    static constexpr bool same_name(const char* a, const char* b) {
        for (; *a == *b; ++a, ++b)
            if (*a == '\0') return true;
        return false;
    }

    constexpr int add_variable(const formula_step& step) {
        const int v = find(step);
        if (v == declaration_count ||
            declarations[v].is_array == (step.element == formula_step::itself) ||
            step.element >= declarations[v].count) {
            flaw = solver::fault::unknown_variable;
        } else if (!declarations[v].is_number) {
            flaw = solver::fault::not_a_number;
        }
        if (flaw != solver::fault::none) return culprit = step.name, 0;
        const int variable =
            declarations[v].variable + (step.element < 0 ? 0 : static_cast<int>(step.element));
        if (term_of_variable[variable] == 0)
            term_of_variable[variable] = push_leaf(operation::variable, declarations[v].whole,
                                                   variable, declarations[v].reals) +
                                         1;
        return term_of_variable[variable] - 1;
    }
};

}  // namespace foregone::detail
