/// `model(...)`: sorts the parts, checks them, and binds names to slots.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>
#include <utility>

#include <boost/hana/basic_tuple.hpp>
#include <boost/hana/bool.hpp>
#include <boost/hana/filter.hpp>
#include <boost/hana/unpack.hpp>

#include "../search/diagnostics.hpp"
#include "../search/pace.hpp"
#include "lookup.hpp"
#include "lowering.hpp"
#include "space.hpp"

namespace foregone {
namespace detail {

struct node_budget {
    static constexpr part_kind kind = part_kind::budget;
    std::uint64_t nodes;
};

template <part_kind Kind>
struct is_kind {
    template <class Part>
    constexpr auto operator()(const Part& /*part*/) const {
        return hana::bool_c < Part::kind == Kind > ;
    }
};

template <class Name>
struct declared_twice {
    static_assert(never<Name>,
                  "foregone: this name is declared twice. Rename one of the variables.");
};

template <class Names>
struct wrong_arguments {
    static_assert(
        never<Names>,
        "foregone: a lambda does not fit the names it is given. It takes one argument for "
        "each name; require_each adds an index, require_pairs takes (i, a, j, b), and a "
        "group takes a position. A rule returns bool, and an objective an ordered value.");
};

template <std::size_t Slots>
struct variable_count {
    static_assert(
        Slots != 0 && Slots <= max_slots,
        "foregone: a model has 1 to 512 variables, counting each element of a vars. Write "
        "a larger one as a problem.");
};

/// The first of `Errors` that is not void, or void.
template <class... Errors>
struct first_error {
    static constexpr std::size_t index = [] {
        constexpr bool fine[] = {std::is_void_v<Errors>..., false};
        std::size_t i = 0;
        while (fine[i]) ++i;
        return i;
    }();
    using type = typename nth<index, std::type_identity<Errors>..., std::type_identity<void>>::type;
};

template <class Space, text... Name>
auto unknown_among(name_list<Name...> /*names*/) {
    using names = typename Space::solution_row;
    if constexpr (((names::template find<Name>.count != 0) && ...)) {
        return std::type_identity<void>{};
    } else {
        return first_error<std::conditional_t<names::template find<Name>.count == 0,
                                              typename names::template unknown<Name>, void>...>{};
    }
}

template <text... Name>
variables<shown<Name>...>* show_names(name_list<Name...>);

template <class Space, class Part>
using bound_t =
    decltype(std::declval<const Part&>().template bind<Space>(references_of<Space, Part>{}));

/// Returns something whose `type` is the error in a rule or objective, or void.
template <class Space, class Part>
auto error_in() {
    using unknown = decltype(unknown_among<Space>(typename Part::names{}));
    if constexpr (!std::is_void_v<typename unknown::type>) {
        return unknown{};
    } else if constexpr (!bound_t<Space, Part>::well_formed) {
        return std::type_identity<
            wrong_arguments<std::remove_pointer_t<decltype(show_names(typename Part::names{}))>>>{};
    } else {
        return std::type_identity<typename bound_t<Space, Part>::misfit>{};
    }
}

template <class Variables, class Rules, class Objectives>
struct blueprint;

template <class... Variables, class... Rules, class... Objectives>
struct blueprint<hana::basic_tuple<Variables...>, hana::basic_tuple<Rules...>,
                 hana::basic_tuple<Objectives...>> {
    using layout = space<std::index_sequence_for<Variables...>, Variables...>;

    /// Returns something whose `type` is the first error in the model, or void.
    static auto diagnose() {
        constexpr std::size_t slots = (Variables::count + ... + 0);
        if constexpr (slots == 0 || slots > max_slots) {
            return std::type_identity<variable_count<slots>>{};
        } else if constexpr (constexpr std::size_t twice = repeated();
                             twice != sizeof...(Variables)) {
            return std::type_identity<declared_twice<shown<nth<twice, Variables...>::label>>>{};
        } else {
            return first_error<typename decltype(error_in<layout, Rules>())::type...,
                               typename decltype(error_in<layout, Objectives>())::type...>{};
        }
    }

    /// The first variable whose name already means something else.
    static constexpr std::size_t repeated() {
        std::size_t v = 0;
        while (v != sizeof...(Variables) && layout::wholes[v].variable == v) ++v;
        return v;
    }

    template <std::size_t... R, std::size_t... O>
    static constexpr auto build(const hana::basic_tuple<Variables...>& variables,
                                [[maybe_unused]] const hana::basic_tuple<Rules...>& rules,
                                [[maybe_unused]] const hana::basic_tuple<Objectives...>& objectives,
                                std::uint64_t budget, std::index_sequence<R...> /*rules*/,
                                std::index_sequence<O...> /*objectives*/) {
        return lowered<layout, hana::basic_tuple<bound_t<layout, Rules>...>,
                       hana::basic_tuple<bound_t<layout, Objectives>...>>{
            layout{variables}, budget,
            hana::at_c<R>(rules).template bind<layout>(references_of<layout, Rules>{})...,
            hana::at_c<O>(objectives)
                .template bind<layout>(references_of<layout, Objectives>{})...};
    }

    using rule_indices = std::index_sequence_for<Rules...>;
    using objective_indices = std::index_sequence_for<Objectives...>;
};

template <std::size_t Size>
constexpr void check_rule_names(const std::array<const char*, Size>& names) {
    for (std::size_t i = 0; i != Size; ++i)
        for (std::size_t j = 0; j != i; ++j)
            if (same(names[i], names[j])) {
                misuse("foregone: a rule's name is declared twice. Rename one of the rules.");
            }
}

/// Stands in for a model with an error, so that the queries on it add no errors of their own.
struct unusable_model {
    static constexpr std::size_t max_depth = 0;
    static constexpr int start() { return 0; }
    static constexpr bit_indices choices(int /*state*/) { return {}; }
    static constexpr void choose(int& /*state*/, int /*choice*/) {}
    static constexpr bool done(int /*state*/) { return true; }
    static constexpr int solution(int /*state*/) { return 0; }
    static constexpr int cost(int /*solution*/) { return 0; }
};

}  // namespace detail

/// A part of a model that sets its budget. See docs/limits.md.
constexpr detail::node_budget max_nodes(std::uint64_t nodes) { return {nodes}; }

/// A problem made of variables, rules and objectives, which may come in any order. Its solutions
/// are in the order of the variables and their domains.
template <detail::model_part... Parts>
constexpr auto model(const Parts&... part) {
    using detail::is_kind, detail::part_kind;
    const boost::hana::basic_tuple<Parts...> parts{part...};
    auto variables = boost::hana::filter(parts, is_kind<part_kind::variable>{});
    auto rules = boost::hana::filter(parts, is_kind<part_kind::rule>{});
    auto objectives = boost::hana::filter(parts, is_kind<part_kind::objective>{});
    using plan = detail::blueprint<decltype(variables), decltype(rules), decltype(objectives)>;

    using mistake = typename decltype(plan::diagnose())::type;
    if constexpr (!std::is_void_v<mistake>) {
        using error [[maybe_unused]] = detail::raised<sizeof(mistake)>;
        return detail::unusable_model{};
    } else {
        std::uint64_t budget = detail::default_max_nodes;
        boost::hana::unpack(boost::hana::filter(parts, is_kind<part_kind::budget>{}),
                            [&](auto... given) { ((budget = given.nodes), ...); });
        const auto result =
            plan::build(variables, rules, objectives, budget, typename plan::rule_indices{},
                        typename plan::objective_indices{});
        detail::check_rule_names(result.rule_names);
        return result;
    }
}

}  // namespace foregone
