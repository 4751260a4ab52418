/// One step of a formula as the user wrote it, in postfix order.
#pragma once

#include "../../solver/expressions/operations.hpp"
#include "../../solver/kernel/mistake.hpp"
#include "../../support/digest.hpp"
#include "../../support/real_literal.hpp"
#include "../parts/fraction.hpp"

namespace foregone::detail {

using solver::operation;

/// What a step with a list of operands knows beside their number. See `solver::compound`.
struct compound_facts {
    int source;  ///< From 1, among the formula's tables and maps, or 0.
    int rows;
    int columns;
    solver::kind kind;
    bool whole;
    bool boolean;
    bool narrow = false;
    /// In a claim, an `element` needs the values that it does not choose too.
    bool is_eager = false;
};

struct formula_step {
    /// A variable's `element` if it is no element of a `vars`.
    static constexpr std::int64_t itself = -1;
    /// The `element` of `&&` and `||`, whose left operand guards the right,
    static constexpr std::int64_t guards = 1;
    /// and of a comparison that was written with `>` or `>=`.
    static constexpr std::int64_t swapped = 2;

    operation op;
    union {
        literal number;        ///< Of a constant.
        compound_facts facts;  ///< Of a compound.
    };
    const char* name;
    std::uint64_t identity;  ///< Of the variable.
    /// Of a variable or a map. Another compound has its operands here, and a flawed step its fault.
    std::int64_t element;

    [[nodiscard]] constexpr bool is_compound() const {
        return op >= operation::total && op < operation::padding;
    }

    [[nodiscard]] constexpr int operand_count() const {
        return op <= operation::variable || op == operation::map ? 0
               : op < operation::sum                             ? 1
               : op < operation::total                           ? 2
                                                                 : static_cast<int>(element);
    }

    /// The identity has the name.
    friend constexpr std::uint64_t fingerprinted(const formula_step& s) {
        digest all{s.identity};
        const compound_facts& f = s.facts;
        all.add(s.op), all.add(s.element);
        if (s.is_compound()) {
            for (const int fact : {f.source, f.rows, f.columns, static_cast<int>(f.kind), +f.whole,
                                   +f.boolean, +f.narrow, +f.is_eager})
                all.add(fact);
        } else {
            all.add(s.number.top), all.add(s.number.bottom),
                all.add(2 * s.number.exponent + (s.number.negative ? 1 : 0));
        }
        return all.hash;
    }
};

struct step_range {
    int first;
    int end;
};

/// The term that ends before `end`.
constexpr step_range term_before(const formula_step* steps, int end) {
    int first = end;
    for (int needed = 1; needed != 0;)
        if (steps[--first].op != operation::padding) needed += steps[first].operand_count() - 1;
    return {first, end};
}

constexpr formula_step step_for(operation op) { return {op, {}, "", 0, 0}; }

constexpr formula_step compound_step(operation op, int operands, const compound_facts& f = {}) {
    return {op, {.facts = f}, "", 0, operands};
}

/// For a mistake that only a value shows. `model(...)` finds it, and can name the rule.
constexpr formula_step flawed_step(solver::fault flaw) {
    return {operation::flawed, {}, "", 0, static_cast<int>(flaw)};
}

struct fraction_parts {
    static constexpr literal of(const fraction& f) {
        return literal_of(f.top_, f.bottom_, f.negative_);
    }
};

/// A number, an unscoped enumerator, or a `bool`.
template <class T>
concept plain_value =
    std::is_arithmetic_v<T> || (std::is_enum_v<T> && std::is_convertible_v<T, std::int64_t>);

template <class T>
concept constant_value = plain_value<T> || std::is_same_v<T, fraction>;

constexpr literal literal_for(const literal& value) { return value; }

template <constant_value T>
constexpr literal literal_for(const T& value) {
    if constexpr (std::is_same_v<T, fraction>) {
        return fraction_parts::of(value);
    } else if constexpr (std::is_floating_point_v<T> || sizeof(T) >= sizeof(std::int64_t)) {
        return literal_of(+as_number(value));
    } else {
        // Written out, since a long list makes thousands.
        return {static_cast<std::uint64_t>(static_cast<std::int64_t>(value) < 0
                                               ? -static_cast<std::int64_t>(value)
                                               : static_cast<std::int64_t>(value)),
                1, 0, static_cast<std::int64_t>(value) < 0, literal::none};
    }
}

constexpr bool same_name(const char* a, const char* b) {
    for (; *a == *b && *a != '\0'; ++a, ++b) continue;
    return *a == *b;
}

constexpr formula_step* append(formula_step* to, const formula_step* from, int count) {
    for (int i = 0; i != count; ++i) to[i] = from[i];
    return to + count;
}

/// For steps whose sources now come after `others`.
constexpr void renumber(formula_step* steps, int count, int others) {
    for (int i = 0; i != count && others != 0; ++i)
        if (steps[i].is_compound() && steps[i].facts.source != 0) steps[i].facts.source += others;
}

}  // namespace foregone::detail
