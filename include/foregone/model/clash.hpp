/// Why a model has no solution, by name: as arrays, and as the error of `first` and `best`.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>
#include <type_traits>

#include "../search/diagnostics.hpp"
#include "../search/general_search.hpp"
#include "../search/queries.hpp"
#include "core.hpp"
#include "lowering.hpp"
#include "name.hpp"
#include "search.hpp"

namespace foregone {
namespace detail {

template <const auto& P>
concept model_object = is_model<type_of<P>>;

/// The name of a slot: its variable's, with a subscript for an element.
template <class Model, std::size_t Slot>
inline constexpr auto slot_label = [] {
    constexpr std::size_t v = [] {
        std::size_t found = 0;
        while (Model::wholes[found].slot + Model::wholes[found].count <= Slot) ++found;
        return found;
    }();
    constexpr auto label = Model::template variable_at<v>::label;
    if constexpr (Model::wholes[v].is_array) {
        constexpr std::size_t element = Slot - Model::wholes[v].slot;
        constexpr std::size_t end = label.view().size() + (element > 99 ? 4 : element > 9 ? 3 : 2);
        text<end + 2> full;
        for (std::size_t i = 0; i != label.view().size(); ++i) full.chars[i] = label.chars[i];
        full.chars[label.view().size()] = '[';
        for (std::size_t i = end - 1, rest = element; i != label.view().size(); --i, rest /= 10)
            full.chars[i] = static_cast<char>('0' + rest % 10);
        full.chars[end] = ']';
        return full;
    } else {
        return label;
    }
}();

/// The positions, less `First`, of the kept members among the `Count` from `First`.
template <auto Core, std::size_t First, std::size_t Count>
inline constexpr auto kept_positions = [] {
    constexpr std::size_t size = [] {
        std::size_t kept = 0;
        for (std::size_t i = 0; i != Count; ++i) kept += Core.subset.kept[First + i] ? 1U : 0U;
        return kept;
    }();
    std::array<std::size_t, size> positions{};
    for (std::size_t i = 0, next = 0; next != size; ++i)
        if (Core.subset.kept[First + i]) positions[next++] = i;
    return positions;
}();

template <const auto& P, const auto& Positions, bool Slots, std::size_t... Index>
constexpr std::array<std::string_view, sizeof...(Index)> names_at(
    std::index_sequence<Index...> /*all*/) {
    if constexpr (Slots) {
        return {slot_label<type_of<P>, Positions[Index]>.view()...};
    } else {
        return {P.rule_names[Positions[Index]]...};
    }
}

/// The names of a core's rules or, with `Slots`, of its variables.
template <const auto& P, auto Core, bool Slots>
inline constexpr auto names_in = [] {
    constexpr std::size_t first = Slots ? type_of<P>::rule_count : 0;
    constexpr std::size_t count = Slots ? type_of<P>::slot_count : type_of<P>::rule_count;
    return names_at<P, kept_positions<Core, first, count>, Slots>(
        std::make_index_sequence<kept_positions<Core, first, count>.size()>{});
}();

template <class... Names>
struct these_clash {
    static_assert(never<Names...>,
                  "foregone: the model has no solution, because these rules clash. Loosen one of "
                  "them, or widen a domain.");
};

struct clashing_call {
    static constexpr bool rules(auto... names) {
        if (sizeof...(names) != 0) {
            misuse("foregone: the model has no solution, because these rules clash. Loosen one.");
        }
        return true;
    }
};

template <class... Names>
struct empty_domain {
    static_assert(never<Names...>,
                  "foregone: the model has no solution, because this variable's domain is empty.");
};

template <const auto& Model, class... Context>
struct clash_unknown {
    static_assert(never<clash_unknown>,
                  "foregone: the model has no solution, and the budget ran out while looking for "
                  "the reason. Add max_nodes(n) to the model.");
};

/// Returns something whose `type` raises the error for a model with no solution. The variables are
/// only worth their searches when a rule ranges over many.
template <const auto& P, class... Context>
auto explain_unsolvable() {
    using finder = clash_finder<P>;
    constexpr auto rule_core = finder::of_rules();
    constexpr bool elementwise = [] {
        for (const std::size_t rule : kept_positions<finder::of_rules(), 0, finder::rule_count>)
            if (type_of<P>::elementwise[rule]) return true;
        return false;
    }();
    if constexpr (!rule_core.minimal) {
        return std::type_identity<clash_unknown<P, Context...>>{};
    } else if constexpr (P.hollow) {
        return std::type_identity<
            empty_domain<Context..., shown_list<variables, names_in<P, rule_core, true>>>>{};
    } else {
        using clashing = shown_list<rules, names_in<P, rule_core, false>>;
        if constexpr (!elementwise) {
            return std::type_identity<with_rules<names_in<P, rule_core, false>, clashing_call,
                                                 these_clash<Context..., clashing>>>{};
        } else {
            using involved = shown_list<variables, names_in<P, finder::of_variables(), true>>;
            return std::type_identity<with_rules<names_in<P, rule_core, false>, clashing_call,
                                                 these_clash<Context..., clashing, involved>>>{};
        }
    }
}

template <class... Ts>
struct search_for<lowered<Ts...>> : model_search<lowered<Ts...>> {
    template <const auto& P, class... Context>
    using why_unsolvable = typename decltype(explain_unsolvable<P, Context...>())::type;
};

template <const auto& P, bool Slots>
constexpr auto clash_names() {
    using job = seek_job<P, purpose::any>;
    using error [[maybe_unused]] = raised<sizeof(failure<job>)>;
    if constexpr (!answered<job> || sliced<job>::checkpoint().found) {
        return std::array<std::string_view, 0>{};
    } else {
        constexpr auto found = [] {
            if constexpr (Slots) {
                return clash_finder<P>::of_variables();
            } else {
                return clash_finder<P>::of_rules();
            }
        }();
        if constexpr (!found.minimal) {
            using unknown [[maybe_unused]] = raised<sizeof(clash_unknown<P>)>;
        }
        return names_in<P, found, Slots>;
    }
}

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
