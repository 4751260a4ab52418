/// Says why a condition fails in a row, as a test would: with the values of both sides, the
/// operation that has no value, or the two items that collide.
#pragma once

#include "../explain/input_text.hpp"
#include "comparisons.hpp"

namespace foregone::detail {

/// A whole number has all its digits.
constexpr void write_number(auto& put, const plain_number& x) {
    constexpr std::int64_t chunk = 1'000'000'000;
    wide rest = x.top;
    wide whole = rest.divide(x.bottom);
    if (rest.sign() != 0) return write_real(put, to_double(x));
    if (whole.sign() < 0) put('-'), whole = -whole;
    if (whole.bits() <= 64) return write_digits(put, whole.magnitude());
    write_number(put, {whole.divide(chunk), 1});
    for (std::uint64_t place = chunk / 10; place != 0; place /= 10)
        put(static_cast<char>('0' + whole.magnitude() / place % 10));
}

template <class Binding, class Model, class Put>
class failure_text {
public:
    using layout = typename Model::layout_type;

    constexpr failure_text(const Model& m, const typename layout::codes& codes, strictness level,
                           Put& put)
        : m_{m}, codes_{codes}, level_{level}, put_{put}, steps_{Binding::formula_in(m).steps} {}

    /// For the first element that fails. Marks the variables that the failing part reads.
    constexpr void write(bool* is_read) {
        using written = typename Binding::written;
        const int element = Binding::first_broken(m_, codes_, level_);
        if (written::count != single) say("element ", element, ": ");
        step_range term = term_before(steps_, (element + 1) * written::size);
        const bool has_value = value_of(term).bottom != 0;
        if (has_value) term = culprit_in(term);
        for (int i = term.first; i != term.end; ++i)
            if (const int v = variable_of<layout>(steps_[i]); v >= 0) is_read[v] = true;
        has_value ? write_condition(term) : write_undefined(term);
    }

private:
    [[nodiscard]] constexpr plain_number value_of(step_range term) const {
        return Binding::value_of(m_, term, codes_, level_);
    }
    [[nodiscard]] constexpr const formula_step& last_of(step_range term) const {
        return steps_[skip_padding(steps_, term.end) - 1];
    }

    [[nodiscard]] constexpr step_range operand(step_range term, int k) const {
        step_range found{skip_padding(steps_, term.end) - 1, 0};
        for (int later = last_of(term).operand_count() - k; later != 0; --later)
            found = term_before(steps_, found.first);
        return found;
    }

    constexpr void say(const auto&... piece) {
        const auto say_one = [this]<class Piece>(const Piece& one) {
            if constexpr (std::is_same_v<Piece, step_range>) {
                write_number(put_, value_of(one));
            } else if constexpr (std::is_same_v<Piece, int>) {
                write_value(put_, one);
            } else {
                write_text(put_, static_cast<const char*>(one));
            }
        };
        (say_one(piece), ...);
    }

    /// Goes down to the operand that settles each `&&`. It stops at an `||`, which all its operands
    /// do.
    [[nodiscard]] constexpr step_range culprit_in(step_range term) const {
        while (last_of(term).op == operation::least)
            term = operand(term, value_of(operand(term, 0)).top == 0 ? 0 : 1);
        return term;
    }

    /// Of `a || b` and `implies(a, b)`, it shows `b`.
    constexpr void write_condition(step_range term) {
        const formula_step& last = last_of(term);
        const bool truth = !(value_of(term).top == 0);
        if (last.op == operation::opposite) return write_condition(operand(term, 0));
        if (last.op == operation::least || last.op == operation::greatest) {
            const bool is_settled = truth == (last.op == operation::greatest) &&
                                    truth == !(value_of(operand(term, 0)).top == 0);
            return write_condition(operand(term, is_settled ? 0 : 1));
        }
        if (last.op == operation::element)
            return write_condition(
                operand(term, 1 + plain_index(value_of(operand(term, 0)), last.facts.rows)));
        const bool compares = last.op >= operation::at_most && last.op <= operation::unequal;
        if (compares) {
            for (const step_range side : {operand(term, 0), operand(term, 1)})
                if (value_of(side).bottom == 0) return write_undefined(side);
            const bool swapped = last.element == formula_step::swapped;
            say(operand(term, swapped ? 1 : 0), sign_of(last), operand(term, swapped ? 0 : 1));
        } else if (last.op == operation::global && !truth &&
                   write_collision<Binding::written::kinds>(term)) {
            return;
        } else {
            last.op == operation::variable ? write_name(variable_of<layout>(last))
                                           : say("the condition");
        }
        say(truth ? " is true" : " is false");
    }

    static constexpr const char* sign_of(const formula_step& step) {
        using enum operation;
        const bool swapped = step.element == formula_step::swapped;
        switch (step.op) {
            case sum:
                return " + ";
            case difference:
                return " - ";
            case product:
                return " * ";
            case quotient:
                return " / ";
            case remainder:
                return " % ";
            case at_most:
                return swapped ? " >= " : " <= ";
            case less:
                return swapped ? " > " : " < ";
            case equal:
                return " == ";
            default:
                return " != ";
        }
    }

    constexpr void write_undefined(step_range term) {
        const formula_step& last = last_of(term);
        const step_range first = last.operand_count() == 0 ? term : operand(term, 0);
        for (int k = 0; k != last.operand_count(); ++k)
            if (needs_operand(last, value_of(first), k) && value_of(operand(term, k)).bottom == 0)
                return write_undefined(operand(term, k));
        if (last.op == operation::quotient || last.op == operation::remainder) {
            say(first, sign_of(last), operand(term, 1), " divides by zero");
        } else if (last.op == operation::fitting && last.facts.columns != 0) {
            const formula_step& inner = last_of(first);
            inner.op >= operation::sum&& inner.op <= operation::product
                ? say(operand(first, 0), sign_of(inner), operand(first, 1))
                : say("the result ", first);
            say(" overflows int", last.facts.rows, "_t");
        } else if (last.op == operation::fitting || last.op == operation::power_of_two) {
            say("a shift by ", first, " has no value");
        } else if (last.op == operation::bit_count) {
            say("count_ones(", first, ") has no value");
        } else if (last.op == operation::table || last.op == operation::element) {
            const bool has_row = plain_index(value_of(first), last.facts.rows) >= 0;
            say("index ", operand(term, has_row && last.operand_count() == 2 ? 1 : 0),
                " is outside a list of ", has_row ? last.facts.columns : last.facts.rows);
        } else {
            say("an entry is not finite");
        }
    }

    constexpr void write_name(int variable) {
        for_each_input(m_, codes_, [this, variable](const auto& name, const auto& /*value*/) {
            if (name.number == variable) name.write(put_);
        });
    }

    /// Returns whether it is a rule that can name two items, and has.
    template <std::uint32_t Needs>
    constexpr bool write_collision([[maybe_unused]] step_range term) {
        if constexpr (Needs != 0) {
            constexpr auto kind = static_cast<solver::kind>(FOREGONE_DETAIL_LOWEST_BIT(Needs));
            if constexpr (requires { &plain_rule<kind>::collision; })
                if (last_of(term).facts.kind == kind) return write_items<plain_rule<kind>>(term);
            return write_collision<Needs&(Needs - 1)>(term);
        }
        return false;
    }

    template <class Rule>
    constexpr bool write_items(step_range term) {
        const formula_step& last = last_of(term);
        plain_number x[Binding::written::size]{};
        step_range own{skip_padding(steps_, term.end) - 1, 0};
        for (int k = last.operand_count(); k-- != 0;)
            if (x[k] = value_of(own = term_before(steps_, own.first)); x[k].bottom == 0)
                return write_undefined(own), true;
        const auto [i, j] = Rule::collision(last.facts, x, last.operand_count());
        for (const int item : {i, j}) {
            say("item ", item, " (");
            if (last_of(operand(term, item)).op == operation::variable)
                write_name(first_variable<layout>(steps_, operand(term, item))), say(" = ");
            say(operand(term, item));
            if (last.facts.rows != 0) say(", length ", operand(term, last.facts.rows + item));
            if (i == j) return say(") has a bad length"), true;
            say(item == i ? ") and " : ") collide");
        }
        return true;
    }

    const Model& m_;
    const typename layout::codes& codes_;
    strictness level_;
    Put& put_;
    const formula_step* steps_;
};

}  // namespace foregone::detail
