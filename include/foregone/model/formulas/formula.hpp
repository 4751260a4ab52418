/// A formula as the user wrote it: its steps in postfix order.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "../../solver/propagators/formulas/terms.hpp"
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

    /// For the fingerprint of a precomputed model.
    [[nodiscard]] constexpr std::uint64_t digest() const {
        constexpr std::uint64_t odd = 0x0100'0000'01B3;
        const auto small_parts =
            (static_cast<std::uint64_t>(element) * 1024 + static_cast<std::uint64_t>(number.tens)) *
                64 +
            static_cast<std::uint64_t>(op) * 2 + (number.negative ? 1 : 0);
        return ((number.top * odd + number.bottom) * odd + hash) * odd + small_parts;
    }
};

struct fraction_parts {
    static constexpr literal of(const fraction& f) {
        return literal_of(f.top_, f.bottom_, f.negative_);
    }
};

namespace algebra {

/// The type says no more than this, so that it is short in an error, and so that a model's formulas
/// share few instantiations. One of size 0 has had an error, and so has all that is made of it.
template <int Size, bool Condition>
struct formula : operand {
    static constexpr int size = Size;
    static constexpr bool is_condition = Condition;
    static constexpr part_facts facts{Size == 0 ? part_kind::refused : part_kind::stray};

    formula_step steps[Size == 0 ? 1 : Size];

    // After a static_assert, the compiler would go on with one arm. It quotes this line.
    // clang-format off
    explicit operator bool() const = delete;  // foregone: a formula has no value until the search gives it one, so `if` and `?:` cannot test it. Use require, &&, ||, min or max.
    // clang-format on
};

}  // namespace algebra

template <int Size>
using number_formula = algebra::formula<Size, false>;
template <int Size>
using condition = algebra::formula<Size, true>;

using refused_formula = number_formula<0>;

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

template <class Name, bool IsNumber, bool IsArray, bool Indexed>
struct variable_in_formula {
    static_assert(IsNumber,
                  "foregone: this variable is not a number, so a formula cannot use it. Test it "
                  "with a lambda, or give it a domain of numbers.");
    static_assert(!IsNumber || !IsArray,
                  "foregone: a formula takes one element of this vars, as v[i], or their sum(v).");
    static_assert(!IsNumber || !Indexed,
                  "foregone: only a vars has elements. Use a var as it is, with no [].");
};

template <class Variable, bool Indexed>
constexpr auto formula_of_variable([[maybe_unused]] std::int64_t index) {
    using element = typename Variable::element;
    constexpr bool is_number = integer<element> || std::floating_point<element>;
    if constexpr (!is_number || Indexed != Variable::is_array) {
        using error [[maybe_unused]] = raised<sizeof(
            variable_in_formula<shown<Variable::label>, is_number, Variable::is_array, Indexed>)>;
        return refused_formula{};
    } else {
        return variable_formula(Variable::label.chars, index);
    }
}

template <text Name, class Stored, class Domain, std::size_t Count, bool IsArray, class Label>
constexpr auto as_formula(
    const variable<Name, Stored, Domain, Count, IsArray, Label>& /*declared*/) {
    return formula_of_variable<variable<Name, Stored, Domain, Count, IsArray, Label>, false>(
        formula_step::itself);
}

template <class Variable>
constexpr auto as_formula(const element_term<Variable>& one) {
    return formula_of_variable<Variable, true>(one.index);
}

template <class T>
using formula_for = std::remove_cvref_t<decltype(as_formula(std::declval<const T&>()))>;

constexpr formula_step* append(formula_step* to, const formula_step* from, int count) {
    for (int i = 0; i != count; ++i) to[i] = from[i];
    return to + count;
}

/// An operation has got conditions where it takes numbers, or the other way round.
template <bool Takes, bool Gives>
struct operand_kinds {
    static_assert(Takes || !Gives,
                  "foregone: a comparison cannot be compared again, as in a < x < b. Write "
                  "within(x, a, b), or a < x && x < b.");
    static_assert(Takes || Gives,
                  "foregone: a condition is not a number. Compare numbers, and join conditions "
                  "with && and ||.");
    static_assert(!Takes,
                  "foregone: &&, || and ! take conditions. Compare the number, as in x != 0.");
};

/// `Takes` says that the operands are conditions, and `Gives` that the result is one.
template <bool Takes, bool Gives, int Left, bool LeftKind, int Right, bool RightKind>
constexpr auto combine([[maybe_unused]] operation op,
                       [[maybe_unused]] const algebra::formula<Left, LeftKind>& x,
                       [[maybe_unused]] const algebra::formula<Right, RightKind>& y) {
    if constexpr (Left == 0 || Right == 0) {
        return refused_formula{};
    } else if constexpr (LeftKind != Takes || RightKind != Takes) {
        using error [[maybe_unused]] = raised<sizeof(operand_kinds<Takes, Gives>)>;
        return refused_formula{};
    } else {
        algebra::formula<Left + Right + 1, Gives> result{};
        *append(append(result.steps, x.steps, Left), y.steps, Right) = {op, {}, "", 0, 0};
        return result;
    }
}

template <bool Takes, int Size, bool Kind>
constexpr auto modify([[maybe_unused]] operation op,
                      [[maybe_unused]] const algebra::formula<Size, Kind>& x) {
    if constexpr (Size == 0) {
        return refused_formula{};
    } else if constexpr (Kind != Takes) {
        using error [[maybe_unused]] = raised<sizeof(operand_kinds<Takes, Takes>)>;
        return refused_formula{};
    } else {
        algebra::formula<Size + 1, Takes> result{};
        *append(result.steps, x.steps, Size) = {op, {}, "", 0, 0};
        return result;
    }
}

}  // namespace foregone::detail
