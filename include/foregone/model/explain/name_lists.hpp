/// Puts some of a model's rules and variables into an error, whole and in few bytes.
#pragma once

#include "labels.hpp"

namespace foregone::detail {

/// Some rules or some variables, by their numbers.
template <std::size_t... Number>
using numbers = std::index_sequence<Number...>;

template <std::size_t... Number, std::size_t... Index>
constexpr auto first_of(numbers<Number...> /*all*/, std::index_sequence<Index...> /*first*/) {
    [[maybe_unused]] constexpr std::size_t all[] = {Number..., 0};
    return numbers<all[Index]...>{};
}

template <class Numbers>
using first_shown = decltype(first_of(
    Numbers{},
    std::make_index_sequence<(Numbers::size() < most_shown ? Numbers::size() : most_shown)>{}));

template <template <class...> class List, std::size_t Total, class... Names>
using cut_list = std::conditional_t<Total == sizeof...(Names), List<Names...>,
                                    List<Names..., and_more<Total - sizeof...(Names)>>>;

template <const auto& P, std::size_t Total, std::size_t... Rule>
cut_list<rules, Total, shown<rule_label<P, Rule>>...>* list_rules(numbers<Rule...>);

template <const auto& P, std::size_t Total, std::size_t... Variable>
cut_list<variables, Total, shown<variable_label<P, Variable>>...>* list_variables(
    numbers<Variable...>);

template <const auto& P, class Rules>
using rule_list =
    std::remove_pointer_t<decltype(list_rules<P, Rules::size()>(first_shown<Rules>{}))>;

template <const auto& P, class Variables>
using variable_list =
    std::remove_pointer_t<decltype(list_variables<P, Variables::size()>(first_shown<Variables>{}))>;

/// Clang 14 prints a string literal only as the argument of a call that fails. So there an error is
/// such a call, to `Reason::names`, with the rules' names and the words of the labels.
template <const auto& P, class Reason, class Rules, class Variables>
struct literal_names;

template <const auto& P, class Reason, std::size_t... Rule, std::size_t... Variable>
struct literal_names<P, Reason, numbers<Rule...>, numbers<Variable...>> {
    struct word_list {
        const char* at[sizeof...(Rule) + 4 * sizeof...(Variable) + 1]{P.rule_names[Rule]...};
        std::size_t count = sizeof...(Rule);

        constexpr void add(std::string_view one) {
            if (count != std::size(at)) at[count++] = one.data();
        }
    };

    template <std::size_t Index>
    static constexpr void add_label([[maybe_unused]] word_list& list) {
        using name = variable_name<P, Index>;
        if constexpr (has_literals<name>) {
            if constexpr (is_std_array<decltype(name::given())>) {
                for (const std::string_view one : name::given()) list.add(one);
            } else {
                list.add(name::given());
            }
        }
    }

    /// A label that owns its characters has no literal to point at.
    template <class Name>
    static constexpr bool has_literals = requires {
        requires Name::is_labelled;
        requires std::is_trivially_copyable_v<decltype(Name::given())>;
    };

    static constexpr word_list words = [] {
        word_list list;
        (add_label<Variable>(list), ...);
        return list;
    }();
    static constexpr bool covers_variables = (has_literals<variable_name<P, Variable>> && ...);
};

template <class Names, class Reason, class Indices, class... Shown>
struct names_as_arguments;

template <class Names, class Reason, std::size_t... Index, class... Shown>
struct names_as_arguments<Names, Reason, std::index_sequence<Index...>, Shown...> {
    static_assert(Reason::names(Names::words.at[Index]...));
};

/// Returns something whose `type` is `Error<Context..., rules<...>, variables<...>>`, or on Clang
/// 14 the call that stands for it. An empty list of variables is left out.
template <const auto& P, template <class...> class Error, class Reason, class Rules,
          class Variables, class... Context>
constexpr auto error_naming() {
    if constexpr (prints_string_arguments) {
        if constexpr (Variables::size() == 0) {
            return std::type_identity<Error<Context..., rule_list<P, Rules>>>{};
        } else if constexpr (Rules::size() == 0) {
            return std::type_identity<Error<Context..., variable_list<P, Variables>>>{};
        } else {
            return std::type_identity<
                Error<Context..., rule_list<P, Rules>, variable_list<P, Variables>>>{};
        }
    } else {
        using names = literal_names<P, Reason, first_shown<Rules>, first_shown<Variables>>;
        using indices = std::make_index_sequence<names::words.count>;
        if constexpr (names::words.count == 0) {
            return std::type_identity<Error<Context..., variable_list<P, Variables>>>{};
        } else if constexpr (names::covers_variables) {
            return std::type_identity<names_as_arguments<names, Reason, indices, Context...>>{};
        } else {
            return std::type_identity<names_as_arguments<names, Reason, indices, Context...,
                                                         variable_list<P, Variables>>>{};
        }
    }
}

}  // namespace foregone::detail
