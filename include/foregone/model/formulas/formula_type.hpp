/// A formula as the user wrote it, or a list of formulas of one shape.
#pragma once

#include "sources.hpp"

namespace foregone::detail {

/// The `Count` of a formula that is no list.
inline constexpr int single = -1;

/// The kinds of propagator that a formula needs, a bit for each.
template <solver::kind... Kind>
inline constexpr std::uint32_t needs = (0U | ... | (std::uint32_t{1} << static_cast<int>(Kind)));
inline constexpr std::uint32_t on_lists = needs<solver::kind::lists>;
inline constexpr std::uint32_t on_steps = needs<solver::kind::scans>;

namespace algebra {

/// The type says little more than its size, so that it is short in an error, and so that a model's
/// formulas share few instantiations. One of size 0 has had an error, and so has all that is made
/// of it.
template <int Size, bool Condition, int Count = single, std::uint32_t Needs = 0,
          class Sources = no_sources>
struct formula : symbol {
    static constexpr int size = Size;
    static constexpr bool is_condition = Condition;
    static constexpr int count = Count;
    static constexpr int length = Count == single ? Size : Size * Count;
    static constexpr std::uint32_t kinds = Needs;
    static constexpr part_facts facts{Size == 0 ? part_kind::refused : part_kind::stray};
    using sources_type = Sources;

    formula_step steps[length == 0 ? 1 : length];
    Sources sources;

    /// It has no room for another. The model that gets it reports the mistake, and Clang adds
    /// nothing.
    template <class Other>
        requires std::is_base_of_v<operand, Other>
    constexpr formula& operator=(const Other& /*other*/) {
        return steps[0] = flawed_step(solver::fault::grown_in_loop), *this;
    }
    constexpr void operator+=(const auto& /*more*/) {
        steps[0] = flawed_step(solver::fault::grown_in_loop);
    }
    constexpr void operator-=(const auto& less) { *this += less; }

    /// One element of a list.
    template <class Index>
    constexpr auto operator[]([[maybe_unused]] const Index& index) const {
        if constexpr (Size == 0 || !subscript<Count != single, Index>()) {
            return formula<0, false>{};
        } else {
            formula<Size, Condition, single, Needs, Sources> one{{}, {}, sources};
            if (const std::int64_t i = position_for(index); i < Count) {
                append(one.steps, steps + i * Size, Size);
            } else {
                one.steps[0] = flawed_step(solver::fault::no_such_element);
            }
            return one;
        }
    }
};

}  // namespace algebra

using algebra::formula;
using refused_formula = formula<0, false>;

template <class T>
concept symbolic = std::is_base_of_v<algebra::operand, T>;

template <class T>
struct array_shape {};

template <class T, std::size_t Size>
struct array_shape<T[Size]> {
    using item = std::remove_cv_t<T>;
    static constexpr int size = Size;
};

template <class T, std::size_t Size>
struct array_shape<std::array<T, Size>> {
    using item = std::remove_cv_t<T>;
    static constexpr int size = Size;
};

template <class T>
concept constant_list = constant_value<typename array_shape<T>::item>;

template <class T>
concept formula_operand = symbolic<T> || plain_value<T> || constant_list<T>;

/// What `sum`, `min` and `max` take alone. A plain number is left to the user's own functions.
template <class T>
concept list_operand = symbolic<T> || constant_list<T>;

template <class Error>
constexpr auto refuse() {
    using error [[maybe_unused]] = raised<sizeof(Error)>;
    return refused_formula{};
}

template <constant_value T>
constexpr formula<1, std::is_same_v<T, bool>> as_formula(const T& value) {
    return {{}, {{operation::constant, {literal_for(value)}, "", 0, 0}}, {}};
}

template <constant_list List>
constexpr auto as_formula([[maybe_unused]] const List& values) {
    constexpr int count = array_shape<List>::size;
    if constexpr (count > most_steps) {
        return refuse<too_many_terms<count>>();
    } else {
        formula<1, std::is_same_v<typename array_shape<List>::item, bool>, count, on_lists> all{};
        const auto* const from = std::data(values);
        for (int i = 0; i != count; ++i)
            all.steps[i] = {operation::constant, {literal_for(from[i])}, "", 0, 0};
        return all;
    }
}

template <int Size, bool Condition, int Count, std::uint32_t Needs, class Sources>
constexpr const auto& as_formula(const formula<Size, Condition, Count, Needs, Sources>& value) {
    return value;  // NOLINT(*-const-ref-from-parameter): every caller copies it at once.
}

template <class Name>
struct variable_in_formula {
    static_assert(never<Name>,
                  "foregone: this variable is not a number, so a formula cannot use it. Take a "
                  "number from it "
                  "with x.map(f), or test it with a lambda.");
};

/// `Count` elements from `first`, or with `single` one.
template <class Variable, int Count>
constexpr auto formula_of_variable([[maybe_unused]] std::uint64_t identity,
                                   [[maybe_unused]] std::int64_t first) {
    using element = typename Variable::element;
    constexpr bool is_bool = std::is_same_v<element, bool>;
    if constexpr (!std::is_arithmetic_v<element>) {
        return refuse<variable_in_formula<shown<Variable::label>>>();
    } else if constexpr (Count == single) {
        return formula<1, is_bool>{
            {}, {{operation::variable, {}, Variable::label.chars, identity, first}}, {}};
    } else if constexpr (Count > most_steps) {
        return refuse<too_many_terms<Count>>();
    } else {
        formula<1, is_bool, Count, on_lists> all{};
        for (int i = 0; i != Count; ++i)
            all.steps[i] = {operation::variable, {}, Variable::label.chars, identity, i};
        return all;
    }
}

template <text Name, class Stored, class Domain, std::size_t Count, bool IsArray, class Label>
constexpr auto as_formula(const variable<Name, Stored, Domain, Count, IsArray, Label>& declared) {
    return formula_of_variable<variable<Name, Stored, Domain, Count, IsArray, Label>,
                               IsArray ? int{Count} : single>(declared.identity,
                                                              formula_step::itself);
}

template <class Variable>
constexpr auto as_formula([[maybe_unused]] const element_term<Variable>& one) {
    if constexpr (std::is_void_v<Variable>) {
        return refused_formula{};
    } else {
        return formula_of_variable<Variable, single>(one.identity, one.index);
    }
}

/// The same in fewer statements, for `terms` of thousands.
template <class Variable>
    requires integer<typename Variable::element>
constexpr formula<1, false> as_formula(const element_term<Variable>& one) {
    return {{}, {{operation::variable, {}, Variable::label.chars, one.identity, one.index}}, {}};
}

template <class T>
using formula_for = std::remove_cvref_t<decltype(as_formula(std::declval<const T&>()))>;

}  // namespace foregone::detail
