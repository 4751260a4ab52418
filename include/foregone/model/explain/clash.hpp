/// Why a model has no solution, by name: as arrays, and as the error of `first` and `best`.
#pragma once

#include "../../problem/queries.hpp"
#include "../assembly/lowered.hpp"
#include "clash_finder.hpp"
#include "near_miss.hpp"

namespace foregone {
namespace detail {

/// The position, less `first`, of the member that comes `index`-th of those kept among the `count`
/// from `first`. With too few, how many there are.
constexpr std::size_t kept_position(const auto& part, std::size_t first, std::size_t count,
                                    std::size_t index) {
    std::size_t kept = 0;
    for (std::size_t i = 0; i != count; ++i)
        if (!part.dropped[first + i] && kept++ == index) return i;
    return kept;
}

template <auto Part, std::size_t First, std::size_t Count, std::size_t... Index>
numbers<kept_position(Part, First, Count, Index)...> kept_numbers(std::index_sequence<Index...>);

template <auto Part, std::size_t First, std::size_t Count>
using kept_among = decltype(kept_numbers<Part, First, Count>(
    std::make_index_sequence<kept_position(Part, First, Count, Count)>{}));

template <const auto& P>
using clashing_rules = kept_among<clash_finder<P>::of_rules().part, 0, clash_finder<P>::rule_count>;

template <const auto& P>
using clashing_variables = kept_among<clash_finder<P>::of_variables().part,
                                      clash_finder<P>::rule_count, clash_finder<P>::variable_count>;

template <class... Names>
struct these_clash {
    static_assert(never<raised<sizeof...(Names)>>,
                  "foregone: the model has no solution, because these rules clash. Loosen one of "
                  "them, or widen a domain.");
};

struct clashing_call {
    static constexpr bool names(auto... names) {
        if (sizeof...(names) != 0) {
            misuse("foregone: the model has no solution, because these rules clash. Loosen one.");
        }
        return true;
    }
};

template <class... Names>
struct empty_domain {
    static_assert(never<raised<sizeof...(Names)>>,
                  "foregone: the model has no solution, because this variable's domain is empty.");
};

template <const auto& Model, class... Context>
struct clash_unknown {
    static_assert(never<clash_unknown>,
                  "foregone: the model has no solution, and the budget ran out while looking for "
                  "the reason. Add max_nodes(n) to the model.");
};

/// Whether one of these rules ranges over elements. Only then are the variables worth their
/// searches.
template <std::size_t... Rule>
constexpr bool is_elementwise(const auto& m, numbers<Rule...> /*rules*/) {
    using enum solver::kind;
    for (const solver::part_shape& shape : {solver::part_shape{}, m.shapes[Rule]...})
        if (shape.is_divisible || (shape.kind != lambda && shape.kind != formula)) return true;
    return false;
}

template <const auto& P, class Variables, class... Context>
constexpr auto name_clash() {
    using miss =
        std::remove_pointer_t<decltype(show_miss<P, last_comparison<P>(clashing_rules<P>{})>())>;
    if constexpr (std::is_void_v<miss>) {
        return error_naming<P, these_clash, clashing_call, clashing_rules<P>, Variables,
                            Context...>();
    } else {
        return error_naming<P, these_clash, clashing_call, clashing_rules<P>, Variables, Context...,
                            miss>();
    }
}

/// Returns something whose `type` raises the error for a model with no solution.
template <const auto& P, class... Context>
constexpr auto explain_unsolvable() {
    if constexpr (!clash_finder<P>::of_rules().minimal) {
        return std::type_identity<clash_unknown<P, Context...>>{};
    } else if constexpr (clash_finder<P>::hollow) {
        return std::type_identity<
            empty_domain<Context..., variable_list<P, clashing_variables<P>>>>{};
    } else if constexpr (is_elementwise(P, clashing_rules<P>{})) {
        return name_clash<P, clashing_variables<P>, Context...>();
    } else {
        return name_clash<P, numbers<>, Context...>();
    }
}

template <const auto& P, std::size_t... Rule>
constexpr std::array<std::string_view, sizeof...(Rule)> rule_names(numbers<Rule...> /*rules*/) {
    return {P.rule_names[Rule]...};
}

template <const auto& P, std::size_t... Variable>
constexpr std::array<std::string_view, sizeof...(Variable)> variable_names(
    numbers<Variable...> /*variables*/) {
    return {variable_label<P, Variable>.view()...};
}

template <const auto& P>
concept has_clash = sound_problem<P> && !source_of<P, query::solvable>::template solvable<P>();

template <const auto& P, bool Variables>
constexpr auto clash_names() {
    if constexpr (!has_clash<P>) {
        return std::array<std::string_view, 0>{};
    } else if constexpr (Variables) {
        if constexpr (!clash_finder<P>::of_variables().minimal) {
            using error [[maybe_unused]] = raised<sizeof(clash_unknown<P>)>;
        }
        return variable_names<P>(clashing_variables<P>{});
    } else {
        if constexpr (!clash_finder<P>::of_rules().minimal) {
            using error [[maybe_unused]] = raised<sizeof(clash_unknown<P>)>;
        }
        return rule_names<P>(clashing_rules<P>{});
    }
}

/// A compiler quotes the line of a constraint that fails. The braces keep it from looking further.
template <const auto& P>
concept model_object = bool{is_model<type_of<P>>};  // foregone: pass a named result of model(...).

}  // namespace detail

/// The names of a minimal set of rules that cannot hold together, in the order of declaration.
/// Empty if the model is solvable, or if a domain is empty.
template <const auto& Model>
    requires detail::model_object<Model>
inline constexpr auto clash = detail::clash_names<Model, false>();

/// The names of a minimal set of variables on which the rules of `clash` already fail.
template <const auto& Model>
    requires detail::model_object<Model>
inline constexpr auto clash_variables = detail::clash_names<Model, true>();

}  // namespace foregone
