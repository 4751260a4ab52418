/// A formula's value, worked out step by step as it was written. It is slow and simple, and shares
/// only the integers with the solver, so `verify` can check the solver with it.
#pragma once

#include "../formulas/formula_type.hpp"

namespace foregone::detail {

/// `bottom` is positive, or 0 after a division by zero.
struct plain_number {
    wide top;
    wide bottom;

    friend constexpr bool operator<(const plain_number& a, const plain_number& b) {
        return a.top * b.bottom < b.top * a.bottom;
    }
};

constexpr plain_number truth(bool holds) { return {holds ? 1 : 0, 1}; }

constexpr plain_number floor_of(const plain_number& x) {
    const wide cut = x.top / x.bottom;
    return {x.top < cut * x.bottom ? cut - 1 : cut, 1};
}

constexpr plain_number sum_of(const plain_number& x, const plain_number& y) {
    if (x.bottom.bits() > 64 || y.bottom.bits() > 64) {
        if (x.bottom == y.bottom) return {x.top + y.top, x.bottom};
        return {x.top * y.bottom + y.top * x.bottom, x.bottom * y.bottom};
    }
    const std::uint64_t shared = common_factor(x.bottom.magnitude(), y.bottom.magnitude());
    const wide x_by{y.bottom.magnitude() / shared, false};
    return {x.top * x_by + y.top * wide{x.bottom.magnitude() / shared, false}, x.bottom * x_by};
}

constexpr plain_number result_of(operation op, const plain_number& x, const plain_number& y) {
    if (x.bottom == 0 || y.bottom == 0)
        return op >= operation::at_most ? truth(false) : plain_number{};
    switch (op) {
        case operation::negation:
            return {-x.top, x.bottom};
        case operation::magnitude:
            return {x.top * x.top.sign(), x.bottom};
        case operation::floor:
            return floor_of(x);
        case operation::ceiling:
            return {-floor_of({-x.top, x.bottom}).top, 1};
        case operation::opposite:
            return truth(x.top == 0);
        case operation::sum:
            return sum_of(x, y);
        case operation::difference:
            return sum_of(x, {-y.top, y.bottom});
        case operation::product:
            return {x.top * y.top, x.bottom * y.bottom};
        case operation::quotient:
            return {x.top * y.bottom * y.top.sign(), x.bottom * y.top * y.top.sign()};
        case operation::remainder:
            return y.top == 0 ? plain_number{} : plain_number{x.top % y.top, 1};
        case operation::least:
            return y < x ? y : x;
        case operation::greatest:
            return x < y ? y : x;
        case operation::at_most:
            return truth(!(y < x));
        case operation::less:
            return truth(x < y);
        case operation::equal:
            return truth(!(x < y) && !(y < x));
        default:
            return truth(x < y || y < x);
    }
}

constexpr plain_number plain_number_of(const literal& number) {
    return number.flaw == literal::none ? plain_number{number.numerator(), number.denominator()}
                                        : plain_number{};
}

constexpr bool are_same(const plain_number& x, const plain_number& y) {
    return x.bottom == y.bottom ? x.top == y.top : x.top * y.bottom == y.top * x.bottom;
}

/// The file that makes each kind of global specialises this with `holds(facts, operands, count,
/// entry)`. The operands are defined, and `entry(index)` is one of its table. A rule that two items
/// can break also has `collision(facts, operands, count)`.
template <solver::kind Kind>
struct plain_rule;

/// The same item twice if it breaks the rule alone, or -1 if the rule holds.
struct item_pair {
    int earlier = -1;
    int later = -1;
};

template <std::uint32_t Needs>
constexpr bool plain_rule_holds([[maybe_unused]] const compound_facts& f,
                                [[maybe_unused]] const plain_number* x, [[maybe_unused]] int count,
                                [[maybe_unused]] const auto& entry) {
    if constexpr (Needs != 0) {
        constexpr auto kind = static_cast<solver::kind>(FOREGONE_DETAIL_LOWEST_BIT(Needs));
        if constexpr (requires { sizeof(plain_rule<kind>); })
            if (f.kind == kind) return plain_rule<kind>::holds(f, x, count, entry);
        return plain_rule_holds<Needs&(Needs - 1)>(f, x, count, entry);
    }
    return false;
}

/// An index among `size`, or -1.
constexpr int plain_index(const plain_number& x, int size) {
    return x.bottom != 0 && x.top.sign() >= 0 && x.top < size ? static_cast<int>(x.top.magnitude())
                                                              : -1;
}

/// `&`, `|` and their like, in lists/bit_operators.hpp.
template <std::uint32_t Needs>
struct plain_bits;

template <std::uint32_t Needs>
constexpr plain_number compound_result(const formula_step& step, const plain_number* x,
                                       const auto& entry) {
    const compound_facts f = step.facts;
    const int count = step.operand_count();
    if (step.op == operation::map) return entry(0);
    if (step.op == operation::total || step.op == operation::global) {
        for (int k = 0; k != count; ++k)
            if (x[k].bottom == 0)
                return step.op == operation::total ? plain_number{} : truth(false);
        if (step.op == operation::global) return truth(plain_rule_holds<Needs>(f, x, count, entry));
        plain_number all{0, 1};
        for (int k = 0; k != count; ++k)
            all = all.bottom == x[k].bottom ? plain_number{all.top + x[k].top, all.bottom}
                                            : sum_of(all, x[k]);
        return all;
    }
    if constexpr ((Needs & needs<solver::kind::bits>) != 0)
        if (is_bit_operation(step.op)) return plain_bits<Needs>::result(step, x[0], x[count - 1]);
    const int row = plain_index(x[0], f.rows);
    if (step.op == operation::power_of_two && row < 0 && x[0].top.sign() > 0)
        misuse("foregone: a numerator or denominator in a formula needs over 512 bits.");
    if (row < 0) return {};
    if (step.op == operation::power_of_two) return {wide{1}.shifted(row), 1};
    if (step.op == operation::element) return x[1 + row];
    const int column = count == 2 ? plain_index(x[1], f.columns) : 0;
    return column < 0 ? plain_number{} : entry(row * f.columns + column);
}

/// In a rule, a condition on an operand that has no value is false. In a claim it has none either.
enum class strictness : std::uint8_t { of_rules, of_claims };

/// Whether a step needs the value of its `k`-th operand, given the first.
constexpr bool needs_operand(const formula_step& step, const plain_number& first, int k) {
    if (k == 0) return true;
    if (step.op == operation::element)
        return step.facts.is_eager || k == 1 + plain_index(first, step.facts.rows);
    return step.op >= operation::total || step.element != formula_step::guards ||
           (first.top == 0) == (step.op == operation::greatest);
}

/// Of the term of `f` in these steps. `number_of(step, index)` returns a variable's value or an
/// entry, as a `literal`.
template <class Formula>
constexpr plain_number plain_value_of(const Formula& f, step_range term, strictness level,
                                      const auto& number_of) {
    constexpr bool has_lists = (Formula::kinds & on_lists) != 0;
    plain_number stack[!has_lists ? (Formula::size + 1) / 2 : Formula::size]{};
    int height = 0;
    for (int i = term.first; i != term.end; ++i) {
        const formula_step& step = f.steps[i];
        if (step.op == operation::padding) continue;
        if (step.op <= operation::variable) {
            stack[height++] =
                plain_number_of(step.op == operation::constant ? step.number : number_of(step, 0));
            continue;
        }
        const int last = height - 1;
        plain_number& result = stack[height -= step.operand_count()];
        ++height;
        bool lacks_value = false;
        for (int k = 0; level == strictness::of_claims && k != step.operand_count(); ++k)
            lacks_value = lacks_value ||
                          (stack[height - 1 + k].bottom == 0 && needs_operand(step, result, k));
        if (lacks_value) {
            result = {};
        } else if (step.op < operation::total) {
            if (needs_operand(step, result, last - height + 1))
                result = result_of(step.op, result, stack[last]);
        } else if constexpr (has_lists) {
            result = compound_result<Formula::kinds>(
                step, &result, [&step = step, &number_of = number_of](int index) {
                    return plain_number_of(number_of(step, index));
                });
        }
        if (result.top.bits() > exact_bits || result.bottom.bits() > exact_bits)
            misuse("foregone: a numerator or denominator in a formula needs over 512 bits.");
    }
    return stack[0];
}

}  // namespace foregone::detail
