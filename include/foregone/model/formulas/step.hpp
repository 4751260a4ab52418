/// One step of a formula as the user wrote it, in postfix order.
#pragma once

#include <array>
#include <cstdint>
#include <type_traits>

#include "../../solver/kernel/mistake.hpp"
#include "../../solver/propagators/formulas/terms.hpp"
#include "../../support/literal.hpp"
#include "../../support/numbers.hpp"
#include "../../support/real_literal.hpp"
#include "../fraction.hpp"

namespace foregone::detail {

using solver::operation;

/// What a step with a list of operands knows beside their number.
struct compound_facts {
    int source;  ///< From 1, among the formula's tables and maps, or 0.
    int rows;
    int columns;
    solver::kind kind;
    bool whole;
    bool boolean;
};

struct formula_step {
    /// A variable's `element` if it is no element of a `vars`.
    static constexpr std::int64_t itself = -1;

    operation op;
    literal number;  ///< A compound keeps its facts here, so that no step is larger for them.
    const char* name;
    std::uint64_t identity;  ///< Of the variable.
    std::int64_t element;  ///< Of a variable or a map. Another compound has its operands here, and
                           ///< a flawed step its fault.

    [[nodiscard]] constexpr compound_facts facts() const {
        return {static_cast<int>(number.top),
                static_cast<int>(number.bottom >> 32),
                static_cast<int>(number.bottom & INT32_MAX),
                static_cast<solver::kind>(number.exponent / 2),
                number.negative,
                number.exponent % 2 != 0};
    }

    [[nodiscard]] constexpr int operand_count() const {
        return op <= operation::variable || op == operation::map ? 0
               : op < operation::sum                             ? 1
               : op < operation::total                           ? 2
                                                                 : static_cast<int>(element);
    }

    /// The identity has the name.
    friend constexpr std::array<std::uint64_t, 4> fingerprinted(const formula_step& s) {
        return {s.number.top, s.number.bottom, s.identity,
                ((static_cast<std::uint64_t>(s.element) * 4096 +
                  static_cast<std::uint64_t>(s.number.exponent)) *
                     64 +
                 static_cast<std::uint64_t>(s.op)) *
                        2 +
                    (s.number.negative ? 1 : 0)};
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
    return {op,
            {static_cast<std::uint64_t>(f.source),
             static_cast<std::uint64_t>(f.rows) << 32 | static_cast<std::uint64_t>(f.columns),
             2 * static_cast<int>(f.kind) + (f.boolean ? 1 : 0), f.whole, literal::none},
            "",
            0,
            operands};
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
        steps[i].number.top += steps[i].op > operation::total && steps[i].number.top != 0
                                   ? static_cast<std::uint64_t>(others)
                                   : 0;
}

}  // namespace foregone::detail
