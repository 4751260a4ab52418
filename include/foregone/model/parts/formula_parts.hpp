/// Formulas as parts of a model: rules, objectives and outputs.
#pragma once

#include "../../solver/constraints/formulas/formula_propagator.hpp"
#include "../../solver/constraints/objective/objective_probing.hpp"
#include "../../solver/constraints/scans/formula_scan.hpp"
#include "../../solver/constraints/sums/sum_branchers.hpp"
#include "../evaluation/failure_text.hpp"
#include "../formulas/operators.hpp"
#include "unnamed.hpp"

namespace foregone {
namespace detail {

/// An objective may get two more terms, and a list one for each element.
template <part_kind Kind, class Formula>
struct formula_part {
    static constexpr part_facts facts{
        .kind = Kind,
        .form = solver::kind::formula,
        .items = Formula::length + (Kind == part_kind::objective ? 2 : Formula::count + 1),
        .also = Formula::kinds,
        .entries = Formula::sources_type::room};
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
                                      .items = Formula::size,
                                      .also = Formula::kinds,
                                      .entries = Formula::sources_type::room};

    Formula written;
};

template <part_kind Kind, bool Named>
struct unfit_formula {
    static_assert(!Named,
                  "foregone: a formula knows its variables. Drop the names in <>, which are for a "
                  "lambda.");
    static_assert(Named || Kind != part_kind::rule,
                  "foregone: a rule is a condition, not a number. Compare it, as in x != 0.");
    static_assert(Named || Kind != part_kind::claim,
                  "foregone: a claim is a condition, not a number. Compare it, as in x != 0.");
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
    } else if constexpr (Kind == part_kind::objective && Formula::count != single) {
        return refuse<term_wanted<Formula::count != single>>(), refused_part{};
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
concept formula_argument = copyable<T> && (symbolic<T> || std::same_as<T, bool>);

}  // namespace detail

/// A rule that `holds` is true, or every condition in that list. A comparison that divides by zero
/// is false.
template <detail::text... Name, detail::formula_argument Condition>
constexpr auto require(const char* rule, Condition holds) {
    return detail::as_part < detail::part_kind::rule,
           sizeof...(Name) != 0 > (rule, detail::as_formula(holds));
}

/// A rule whose name was forgotten, which `model(...)` explains.
template <int Size, bool Condition, int Count, std::uint32_t Needs, class Sources>
constexpr detail::unnamed_rule require(
    const detail::formula<Size, Condition, Count, Needs, Sources>& /*holds*/) {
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
    if constexpr (!detail::is_term<detail::formula_for<Value>>) {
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
