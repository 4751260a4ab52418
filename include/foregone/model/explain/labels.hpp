/// The names of a model's variables and parts, as errors show them.
#pragma once

#include <boost/hana/basic_tuple.hpp>

#include "../parts/variables.hpp"

namespace foregone::detail {

template <const auto& P>
using layout_of = typename type_of<P>::layout_type;

template <const auto& P, std::size_t Variable>
struct variable_name {
    static constexpr reference owner = owner_of(layout_of<P>::declared, Variable);
    using declared = typename layout_of<P>::template part_at<owner.position>;
    static constexpr bool is_labelled = !std::is_same_v<decltype(declared::labeller), unlabelled>;

    /// What the user's function returns.
    static constexpr auto given() {
        return boost::hana::at_c<owner.position>(P.parts).labeller(
            static_cast<std::int64_t>(owner.element));
    }

    /// The label, or else the variable's name, with a subscript for an element.
    static constexpr auto spell() {
        if constexpr (is_labelled) {
            return text_of<text_size(given())>(given());
        } else if constexpr (declared::is_array) {
            constexpr std::size_t open = declared::label.view().size();
            constexpr std::size_t close = open + (owner.element > 999  ? 5
                                                  : owner.element > 99 ? 4
                                                  : owner.element > 9  ? 3
                                                                       : 2);
            text<close + 2> full;
            for (std::size_t i = 0; i != open; ++i) full.chars[i] = declared::label.chars[i];
            full.chars[open] = '[';
            for (std::size_t i = close - 1, rest = owner.element; i != open; --i, rest /= 10)
                full.chars[i] = static_cast<char>('0' + rest % 10);
            full.chars[close] = ']';
            full.chars[close + 1] = '\0';
            return full;
        } else {
            return declared::label;
        }
    }
};

template <const auto& P, std::size_t Variable>
inline constexpr auto variable_label = variable_name<P, Variable>::spell();

template <const auto& P, std::size_t Rule>
inline constexpr auto rule_label =
    text_of<std::string_view{P.rule_names[Rule]}.size()>(P.rule_names[Rule]);

template <class Name>
struct in_rule;
/// From 1, in the order of declaration.
template <int Number>
struct in_objective;
template <class Name>
struct in_output;
/// Of a list, from 0.
template <int Index>
struct at_element;

/// Returns a pointer to a type that names a part, by the solver's number.
template <const auto& P, int Part>
constexpr auto* name_part() {
    using all = layout_of<P>;
    constexpr int rules = all::all.rules;
    if constexpr (Part < rules) {
        return static_cast<in_rule<shown<rule_label<P, Part>>>*>(nullptr);
    } else if constexpr (Part < rules + all::all.objectives) {
        return static_cast<in_objective<Part - rules + 1>*>(nullptr);
    } else {
        using part = typename all::template part_at<position_of_number(all::facts, all::all, Part)>;
        return static_cast<in_output<shown<part::label>>*>(nullptr);
    }
}

template <const auto& P, int Part>
using part_name = std::remove_pointer_t<decltype(name_part<P, Part>())>;

/// An error lists this many names, and then says how many more there are.
inline constexpr std::size_t most_shown = 12;

template <std::size_t Count>
struct and_more;

}  // namespace foregone::detail
