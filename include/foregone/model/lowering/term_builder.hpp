/// Turns the steps of formulas into the solver's terms.
#pragma once

#include "linear_forms.hpp"

namespace foregone::detail {

/// A `var` or `vars`, as formulas see it.
struct formula_declaration {
    const char* name;
    std::uint64_t identity;
    int variable;
    int count;
    bool is_array;
    bool is_number;
    bool whole;
    bool boolean;
    int reals;  ///< Where its floating-point values start.
};

struct term_builder : linear_forms {
    const formula_declaration* declarations;
    int declaration_count;
    int* term_of_variable;  ///< 1 more, so that 0 is none.
    operand* stack;
    int* read;  ///< The variable of each step that has one.

    int read_count = 0;
    int part = 0;
    const formula_declaration* found = declarations;
    const char* culprit = "";

    /// Returns the last term of a formula, or sets `flaw`.
    constexpr int add(const formula_step* step, int size) {
        operand* top = stack;
        for (const formula_step* const end = step + size;
             step != end && flaw == solver::fault::none; ++step)
            step->op == operation::variable
                ? static_cast<void>(*top++ = {add_variable(*step), 1, 0})
            : step->op != operation::constant ? static_cast<void>(top = apply(*step, top))
            : step->number.bottom == 1 && step->number.flaw == literal::none&& static_cast<double>(
                                                                   step->number.top) <= most_folded
                ? static_cast<void>(*top++ = {0, 0,
                                              (step->number.negative ? -1 : 1) *
                                                  static_cast<std::int64_t>(step->number.top)})
                : static_cast<void>(*top++ = {add_constant(step->number), 1, 0});
        return flaw == solver::fault::none ? settled(*stack) : 0;
    }

    /// Returns the new top of the stack.
    constexpr operand* apply(const formula_step& step, operand* top) {
        return step.op >= operation::padding
                   ? (flaw = step.op == operation::flawed ? static_cast<solver::fault>(step.element)
                                                          : flaw,
                      top)
               : step.op >= operation::total
                   ? (top -= step.operand_count(),
                      *top = step.op == operation::total
                                 ? sum_of(top, step.operand_count())
                                 : compound_of(step, top, step.operand_count()),
                      top + 1)
               : step.op < operation::sum
                   ? (top[-1] = unary(step.op, top[-1]), top)
                   : (top[-2] = step.op >= operation::at_most ? compared(step.op, top[-2], top[-1])
                                : fold(step.op, top - 2)      ? top[-2]
                                                              : binary(step.op, top[-2], top[-1]),
                      top - 1);
    }

private:
    constexpr operand unary(operation op, const operand& x) {
        if (op == operation::negation) return {x.term, -x.factor, -x.offset};
        const int own = settled(x);
        return {add_operation(op, own, own), 1, 0};
    }

    /// Like terms cancel only where a sum ends.
    constexpr operand binary(operation op, const operand& x, const operand& y) {
        const int left = settled(x);
        return {add_operation(op, left, settled(y)), 1, 0};
    }

    /// One side takes both offsets.
    constexpr operand compared(operation op, operand& x, operand& y) {
        if (is_small(static_cast<double>(x.offset - y.offset)))
            y.factor == 0 ? (y.offset -= x.offset, x.offset = 0)
                          : (x.offset -= y.offset, y.offset = 0);
        return balance(x, y), binary(op, x, y);
    }

    /// Returns whether it has put the result of two operands in the first, with no operation.
    constexpr bool fold(operation op, operand* x) {
        if (op == operation::product)
            return x[0].factor == 0 ? scale(x[1], x[0].offset) && (x[0] = x[1], true)
                                    : x[1].factor == 0 && scale(x[0], x[1].offset);
        if (op <= operation::difference)
            return (op == operation::sum || scale(x[1], -1)) && (x[0] = sum_of_two(x), true);
        return op >= operation::least &&
               (absorb(op, x[0], x[1], x[0]) || absorb(op, x[1], x[0], x[0]));
    }

    /// For `&&` and `||` of a constant and a condition.
    constexpr bool absorb(operation op, const operand& known, const operand& other,
                          operand& result) const {
        return known.factor == 0 && (known.offset == 0 || known.offset == 1) && other.factor == 1 &&
               other.offset == 0 && notes[other.term].truth &&
               (result = operand{(known.offset == 1) == (op == operation::least) ? other : known},
                true);
    }

    constexpr operand compound_of(const formula_step& step, operand* x, int size) {
        constexpr int most_folded_twos = 40;
        if (step.op == operation::power_of_two && x->factor == 0 && x->offset >= 0 &&
            x->offset <= most_folded_twos)
            return {0, 0, std::int64_t{1} << x->offset};
        const compound_facts f = step.facts;
        if ((step.op == operation::wrap || step.op == operation::fitting) && x->factor == 0)
            if (const auto value = static_cast<double>(x->offset);
                solver::integer_type::of(f).holds({value, value, 0, true, true}))
                return *x;
        solver::compound c{0,        size, f.rows,       f.columns, f.kind, f.whole,      f.boolean,
                           f.narrow, part, f.source - 1, -1,        0,      f.source != 0};
        if (step.op == operation::map) {
            if (!look_up(step)) return {};
            c.element = step.element < 0 ? 0 : static_cast<int>(step.element);
            c.variable = read[read_count++] = found->variable + c.element;
        }
        const bool is_global = step.op == operation::global;
        bool whole = is_global || step.op == operation::element || f.whole;
        for (int k = 0; k != size; ++k) {
            x[k] = is_global ? simplified(x[k]) : operand{settled(x[k]), 1, 0};
            const bool is_whole = x[k].factor == 0 || terms[x[k].term].whole;
            if (step.op == operation::element && k != 0) {
                whole = whole && is_whole;
            } else if (!is_whole &&
                       (is_global ? f.source == 0 && f.whole : step.op != operation::truncation)) {
                flaw = solver::fault::not_whole;
            }
        }
        for (int k = 0; k != size; ++k) operands[operand_count + k] = x[k];
        return {add_compound(step.op, c, whole,
                             {0, 0, !is_global && step.op != operation::map,
                              is_global || (f.boolean && size == 0), false, false, false, false,
                              step.op == operation::map}),
                1, 0};
    }

    /// Sets `found` to the declaration of a step's variable, or sets `flaw`.
    constexpr bool look_up(const formula_step& step) {
        if (found->identity != step.identity ||
            (found->name != step.name && !same_name(found->name, step.name))) {
            const formula_declaration* const last = declarations + declaration_count - 1;
            for (found = declarations;
                 static_cast<std::uint32_t>(found->identity ^ step.identity) != 0 ||
                 !same_name(found->name, step.name);
                 ++found)
                if (found == last)
                    return culprit = step.name, flaw = solver::fault::unknown_variable, false;
            if (found->identity != step.identity)
                return culprit = step.name, flaw = solver::fault::two_domains, false;
        }
        return (found->is_array != (step.element == formula_step::itself) &&
                step.element < found->count) ||
               (culprit = step.name, flaw = solver::fault::unknown_variable, false);
    }

    constexpr int add_variable(const formula_step& step) {
        if (!look_up(step)) return 0;
        const int variable = read[read_count++] =
            found->variable + (step.element < 0 ? 0 : static_cast<int>(step.element));
        return !found->is_number ? (culprit = step.name, flaw = solver::fault::two_domains, 0)
               : term_of_variable[variable] != 0
                   ? term_of_variable[variable] - 1
                   : (notes[count].truth = found->boolean, notes[count].varies = true,
                      (term_of_variable[variable] =
                           push_leaf(operation::variable, found->whole, variable, found->reals) +
                           1) -
                          1);
    }
};

}  // namespace foregone::detail
