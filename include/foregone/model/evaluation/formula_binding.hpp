/// A formula for `verify` and `cost`. The solver has the formulas in a list of its own.
#pragma once

#include "plain_value.hpp"
#include "readers.hpp"

namespace foregone::detail {

/// Sets `number` if the step's variable is one of this declaration's.
template <class Layout, reference Name>
constexpr bool read_number([[maybe_unused]] literal& number,
                           [[maybe_unused]] const formula_step& step,
                           [[maybe_unused]] const auto& values) {
    using declared = typename Layout::template part_at<Name.position>;
    if constexpr (std::is_arithmetic_v<typename declared::argument>)
        if (static_cast<std::uint32_t>(step.identity) == name_hash<declared::label> &&
            same_name(step.name, declared::label.chars))
            number = literal_for(values.template get<Layout, Name>(
                step.element < 0 ? 0 : static_cast<std::size_t>(step.element)));
    return true;
}

template <class Layout, std::size_t... Index>
constexpr literal number_in(const formula_step& step, const auto& values,
                            std::index_sequence<Index...> /*variables*/) {
    literal number{};
    [[maybe_unused]] const bool taken[] = {
        read_number<Layout, Layout::template whole<Layout::template declaration_position<Index>>>(
            number, step, values)...};
    return number;
}

/// The variable that a step reads, or -1.
template <class Layout>
constexpr int variable_of(const formula_step& step) {
    if (step.op != operation::variable && step.op != operation::map) return -1;
    return static_cast<int>(look_up(Layout::declared, step.name).variable) +
           (step.element < 0 ? 0 : static_cast<int>(step.element));
}

/// The element of a list that breaks its rule, and the variable that stands for it, if any.
struct broken_element {
    int element;
    int variable;
};

/// In failure_text.hpp.
template <class Binding, class Model, class Put>
class failure_text;

template <class Layout, std::size_t Position>
struct formula_binding : plain_binding<Layout> {
    using written = decltype(Layout::template part_at<Position>::written);

    static constexpr bool well_formed = true;
    static constexpr bool calls_user_code = false;

    static constexpr bool holds_at(const auto& m, const typename Layout::codes& value, int number,
                                   int variable) {
        return variable != m.shapes[number].last_named || first_broken(m, value) < 0;
    }

    static constexpr broken_element blame(const auto& m, const typename Layout::codes& value)
        requires(written::count != single)
    {
        broken_element found{first_broken(m, value), -1};
        const formula_step* const steps =
            hana::at_c<Position>(m.parts).written.steps + found.element * written::size;
        for (const formula_step* step = steps + written::size; step != steps;)
            if (--step; step->element == found.element && variable_of<Layout>(*step) >= 0)
                found.variable = variable_of<Layout>(*step);
        return found;
    }

    static constexpr plain_number rank(const auto& m, const auto& from, bool lenient) {
        const plain_number value =
            value_at(m, {0, written::size}, whole_row<std::remove_cvref_t<decltype(from)>>{from},
                     strictness::of_rules);
        if (value.bottom != 0) return value;
        if (!lenient) misuse("foregone: an objective divides by zero. Add a rule against it.");
        return {-1, 0};
    }

    static constexpr const written& formula_in(const auto& m) {
        return hana::at_c<Position>(m.parts).written;
    }

    static constexpr plain_number value_of(const auto& m, step_range term,
                                           const typename Layout::codes& value,
                                           strictness level = {}) {
        return value_at(m, term, all_codes<Layout>{m.parts, value}, level);
    }

    /// The first element that is false or has no value, or -1.
    static constexpr int first_broken(const auto& m, const typename Layout::codes& value,
                                      strictness level = {}) {
        for (int i = 0; i != (written::count == single ? 1 : written::count); ++i)
            if (value_of(m, {i * written::size, (i + 1) * written::size}, value, level).top == 0)
                return i;
        return -1;
    }

    /// For codes that break it. Marks the variables that matter.
    template <class Model, class Put>
    static constexpr void write_failure(const Model& m, const typename Layout::codes& value,
                                        bool* is_read, Put& put) {
        constexpr bool is_claim = Layout::facts[Position].kind == part_kind::claim;
        failure_text<formula_binding, Model, Put>{
            m, value, is_claim ? strictness::of_claims : strictness::of_rules, put}
            .write(is_read);
    }

private:
    static constexpr plain_number value_at(const auto& m, step_range term, const auto& values,
                                           strictness level) {
        const written& f = hana::at_c<Position>(m.parts).written;
        return plain_value_of(
            f, term, level,
            [&f = f, &values = values](const formula_step& step, [[maybe_unused]] int index) {
                if constexpr (written::sources_type::count != 0)
                    if (step.op != operation::variable)
                        return f.sources.template entry<Layout>(
                            step.facts.source - 1,
                            step.element < 0 ? 0 : static_cast<int>(step.element), index, values);
                return static_cast<void>(f),
                       number_in<Layout>(step, values, typename Layout::declaration_indices{});
            });
    }
};

}  // namespace foregone::detail
