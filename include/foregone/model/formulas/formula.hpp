/// A formula as the user wrote it: its steps in postfix order.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "../../solver/formulas/terms.hpp"
#include "../../support/errors.hpp"
#include "../../support/literal.hpp"
#include "../../support/numbers.hpp"
#include "../fraction.hpp"
#include "../name.hpp"
#include "../part.hpp"
#include "../variables.hpp"

namespace foregone::detail {

using solver::operation;

struct formula_step {
    /// A variable's `element` if it is no element of a `vars`.
    static constexpr std::int64_t itself = -1;

    operation op;
    literal number;
    const char* name;
    std::uint32_t hash;
    std::int64_t element;
};

struct fraction_parts {
    static constexpr literal of(const fraction& f) {
        return literal_of(f.top_, f.bottom_, f.negative_);
    }
};

namespace algebra {

/// The type says no more than this, so that it is short in an error, and so that a model's formulas
/// share few instantiations.
template <int Size, bool Condition>
struct formula : operand {
    static constexpr int size = Size;
    static constexpr bool is_condition = Condition;
    static constexpr part_facts facts{part_kind::stray};

    formula_step steps[Size];

    template <std::same_as<bool> Bool>
    constexpr explicit operator Bool() const {
        static_assert(never<Bool>,
                      "foregone: a formula has no value until the search gives it one, so `if` and "
                      "`?:` cannot test it. Use require, &&, ||, min or max.");
        return false;
    }
};

}  // namespace algebra

template <int Size>
using number_formula = algebra::formula<Size, false>;
template <int Size>
using condition = algebra::formula<Size, true>;

template <class T>
concept symbolic = std::is_base_of_v<algebra::operand, T>;

/// A number, an unscoped enumerator, or a `bool`.
template <class T>
concept plain_value =
    std::is_arithmetic_v<T> || (std::is_enum_v<T> && std::is_convertible_v<T, std::int64_t>);

template <class T>
concept formula_operand = symbolic<T> || plain_value<T>;

constexpr number_formula<1> variable_formula(const char* name, std::int64_t element) {
    return {{}, {{operation::variable, {}, name, hash_of(name), element}}};
}

template <plain_value T>
constexpr algebra::formula<1, std::is_same_v<T, bool>> as_formula(T value) {
    return {{}, {{operation::constant, literal_of(+as_number(value)), "", 0, 0}}};
}

constexpr number_formula<1> as_formula(const fraction& value) {
    return {{}, {{operation::constant, fraction_parts::of(value), "", 0, 0}}};
}

template <int Size, bool Condition>
constexpr const algebra::formula<Size, Condition>& as_formula(
    const algebra::formula<Size, Condition>& value) {
    return value;  // NOLINT(*-const-ref-from-parameter): every caller copies it at once.
}

template <class Name, bool IsNumber, bool IsSingle>
struct variable_in_formula {
    static_assert(IsNumber,
                  "foregone: this variable is not a number, so a formula cannot use it. Test it "
                  "with a lambda, or give it a domain of numbers.");
    static_assert(!IsNumber || IsSingle,
                  "foregone: a formula takes one element of this vars, as v[i], or their sum(v).");
};

/// After an error it is a constant, which adds no other.
template <class Variable, bool IsSingle>
constexpr number_formula<1> formula_of_variable(std::int64_t index) {
    using element = typename Variable::element;
    constexpr bool is_number = integer<element> || std::floating_point<element>;
    if constexpr (!is_number || !IsSingle) {
        using error [[maybe_unused]] =
            raised<sizeof(variable_in_formula<shown<Variable::label>, is_number, IsSingle>)>;
        return as_formula(1);
    } else {
        return variable_formula(Variable::label.chars,
                                Variable::is_array ? index : formula_step::itself);
    }
}

template <text Name, class Stored, class Domain, std::size_t Count, bool IsArray, class Label>
constexpr number_formula<1> as_formula(
    const variable<Name, Stored, Domain, Count, IsArray, Label>& /*declared*/) {
    return formula_of_variable<variable<Name, Stored, Domain, Count, IsArray, Label>, !IsArray>(0);
}

template <class Variable>
constexpr number_formula<1> as_formula(const element_term<Variable>& one) {
    return formula_of_variable<Variable, true>(one.index);
}

template <class T>
using formula_for = std::remove_cvref_t<decltype(as_formula(std::declval<const T&>()))>;

constexpr formula_step* append(formula_step* to, const formula_step* from, int count) {
    for (int i = 0; i != count; ++i) to[i] = from[i];
    return to + count;
}

/// Whether the operands of an operation are conditions, against what it takes.
template <bool Takes, bool Gives, bool... Given>
struct operand_kinds {
    static constexpr bool fit = ((Given == Takes) && ...);

    static_assert(fit || Takes || !Gives,
                  "foregone: a comparison cannot be compared again, as in a < x < b. Write "
                  "within(x, a, b), or a < x && x < b.");
    static_assert(fit || Takes || Gives,
                  "foregone: a condition is not a number. Compare numbers, and join conditions "
                  "with && and ||.");
    static_assert(fit || !Takes,
                  "foregone: &&, || and ! take conditions. Compare the number, as in x != 0.");
};

/// `Takes` says that the operands are conditions, and `Gives` that the result is one.
template <bool Takes, bool Gives, int Left, bool LeftKind, int Right, bool RightKind>
constexpr algebra::formula<Left + Right + 1, Gives> combine(
    operation op, const algebra::formula<Left, LeftKind>& x,
    const algebra::formula<Right, RightKind>& y) {
    using error [[maybe_unused]] = raised<sizeof(operand_kinds<Takes, Gives, LeftKind, RightKind>)>;
    algebra::formula<Left + Right + 1, Gives> result{};
    *append(append(result.steps, x.steps, Left), y.steps, Right) = {op, {}, "", 0, 0};
    return result;
}

template <bool Takes, int Size, bool Kind>
constexpr algebra::formula<Size + 1, Takes> modify(operation op,
                                                   const algebra::formula<Size, Kind>& x) {
    using error [[maybe_unused]] = raised<sizeof(operand_kinds<Takes, Takes, Kind>)>;
    algebra::formula<Size + 1, Takes> result{};
    *append(result.steps, x.steps, Size) = {op, {}, "", 0, 0};
    return result;
}

}  // namespace foregone::detail
