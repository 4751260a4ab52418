/// Formulas as parts of a model: rules, objectives and outputs.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "../../solver/branchers/bisection.hpp"
#include "../../solver/goals/aspiration.hpp"
#include "../../solver/kernel/outline.hpp"
#include "../../solver/propagators/exact.hpp"
#include "../../support/literal.hpp"
#include "../explain/unnamed.hpp"
#include "../layout.hpp"
#include "../lookup.hpp"
#include "../part.hpp"
#include "formula.hpp"
#include "operators.hpp"
#include "plain_value.hpp"

namespace foregone {
namespace detail {

template <class Layout>
constexpr std::size_t variable_of(const formula_step& step) {
    return look_up(Layout::declared, step.name).variable +
           (step.element == formula_step::itself ? 0 : static_cast<std::size_t>(step.element));
}

/// Sets `number` if the variable is one of this declaration's.
template <class Layout, reference Name>
constexpr bool read_number(literal& number, std::size_t variable, const auto&... source) {
    using argument = typename Layout::template part_at<Name.position>::argument;
    if constexpr (integer<argument> || std::floating_point<argument>) {
        if (variable < Name.variable || variable >= Name.variable + Name.count) return false;
        if constexpr (Name.is_array) {
            number = literal_of(Layout::template read<Name>(source...)[variable - Name.variable]);
        } else {
            number = literal_of(Layout::template read<Name>(source...));
        }
    }
    return true;
}

/// The value of a variable as a `literal`. `source` is the model's parts and codes, or a row.
template <class Layout, std::size_t... Index>
constexpr literal number_in(std::size_t variable, std::index_sequence<Index...> /*variables*/,
                            const auto&... source) {
    literal number{};
    [[maybe_unused]] const bool taken[] = {
        read_number<Layout, Layout::template whole<Layout::template declaration_position<Index>>>(
            number, variable, source...)...};
    return number;
}

/// The solver has the formulas in a list of its own, so this only serves `verify` and `cost`.
template <class Layout, std::size_t Position>
struct formula_binding : plain_binding<Layout> {
    static constexpr bool well_formed = true;
    static constexpr bool calls_user_code = false;

    static constexpr bool holds_at(const auto& m, const typename Layout::codes& value, int number,
                                   int variable) {
        return variable != m.shapes[number].last_named || value_at(m, &m.parts, &value).top != 0;
    }

    static constexpr plain_number rank(const auto& m, const auto& from, bool lenient) {
        const plain_number value = value_at(m, &from);
        if (value.bottom != 0) return value;
        if (!lenient) misuse("foregone: an objective divides by zero. Add a rule against it.");
        return {-1, 0};
    }

private:
    /// Pointers, because Clang 14 and Clang's bytecode interpreter share no way to capture a pack
    /// of references.
    static constexpr plain_number value_at(const auto& m, const auto*... source) {
        const auto number_of = [source...](const formula_step& step) {
            return number_in<Layout>(variable_of<Layout>(step),
                                     typename Layout::declaration_indices{}, *source...);
        };
        return plain_value_of(hana::at_c<Position>(m.parts).written, number_of);
    }
};

/// A bare variable or constant gets two more terms as an objective.
template <part_kind Kind, class Formula>
struct formula_part {
    static constexpr part_facts facts{
        .kind = Kind,
        .form = solver::kind::formula,
        .items = Formula::size + (Kind == part_kind::objective && Formula::size == 1 ? 2 : 0)};
    using names = name_list<>;

    const char* name;
    Formula written;

    template <class Layout, std::size_t Position>
    static formula_binding<Layout, Position> bind(auto /*all_variables*/) {
        return {};
    }
};

template <text Name, class Stored, class Formula>
struct output_part {
    static constexpr auto label = Name;
    static constexpr std::size_t count = 1;
    static constexpr bool is_array = false;
    using stored = Stored;

    static constexpr part_facts facts{.kind = part_kind::output,
                                      .form = solver::kind::formula,
                                      .declared = {label.view(), 0, false},
                                      .items = Formula::size};

    Formula written;
};

template <part_kind Kind, bool Named>
struct unfit_formula {
    static_assert(!Named,
                  "foregone: a formula knows its variables. Drop the names in <>, which are for a "
                  "lambda.");
    static_assert(Named || Kind != part_kind::rule,
                  "foregone: a rule is a condition, not a number. Compare it, as in x != 0.");
    static_assert(Named || Kind != part_kind::objective,
                  "foregone: an objective is a number, not a condition. Did you mean require?");
};

template <part_kind Kind, bool Named, class Formula>
constexpr auto as_part([[maybe_unused]] const char* name, [[maybe_unused]] const Formula& written) {
    if constexpr (Formula::size == 0) {
        return refused_part{};
    } else if constexpr (Named || Formula::is_condition != (Kind == part_kind::rule)) {
        using error [[maybe_unused]] = raised<sizeof(unfit_formula<Kind, Named>)>;
        return refused_part{};
    } else {
        return formula_part<Kind, Formula>{name, written};
    }
}

template <class Stored>
struct unfit_output {
    static_assert(never<Stored>,
                  "foregone: an output needs an integer, enum or floating-point type, as in "
                  "output<\"name\", std::uint16_t>(formula).");
};

template <class T>
concept formula_argument = std::copy_constructible<T> && (symbolic<T> || std::same_as<T, bool>);

}  // namespace detail

/// A rule that `holds` is true. A comparison that divides by zero is false.
template <detail::text... Name, detail::formula_argument Condition>
constexpr auto require(const char* rule, Condition holds) {
    return detail::as_part < detail::part_kind::rule,
           sizeof...(Name) != 0 > (rule, detail::as_formula(holds));
}

/// A rule whose name was forgotten, which `model(...)` explains.
template <int Size, bool Condition>
constexpr detail::unnamed_rule require(const detail::algebra::formula<Size, Condition>& /*holds*/) {
    return {};
}

/// Prefers the least `value`. Later objectives break ties, and then the earliest row wins.
template <detail::text... Name, detail::formula_argument Value>
constexpr auto minimize(Value value) {
    return detail::as_part < detail::part_kind::objective,
           sizeof...(Name) != 0 > ("", detail::as_formula(value));
}

/// Prefers the greatest `value`.
template <detail::text... Name, detail::formula_argument Value>
constexpr auto maximize(Value value) {
    if constexpr (detail::formula_for<Value>::is_condition) {
        return minimize<Name...>(value);
    } else {
        return minimize<Name...>(-value);
    }
}

/// One more column of the row, which is never searched. An integer or enum must hold the value
/// exactly; a floating-point type gets the nearest that it has. A condition is 0 or 1.
template <detail::text Name, class Stored = void, detail::formula_operand Value>
constexpr auto output([[maybe_unused]] const Value& value) {
    if constexpr (detail::formula_for<Value>::size == 0) {
        return detail::refused_part{};
    } else if constexpr (!std::is_arithmetic_v<Stored> && !std::is_enum_v<Stored>) {
        using error [[maybe_unused]] = detail::raised<sizeof(detail::unfit_output<Stored>)>;
        return detail::refused_part{};
    } else {
        return detail::output_part<Name, Stored, detail::formula_for<Value>>{
            detail::as_formula(value)};
    }
}

}  // namespace foregone
