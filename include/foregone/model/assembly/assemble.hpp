/// `model(...)`: checks the parts by their types, and lowers them.
#pragma once

#include "../parts/unnamed.hpp"
#include "lowered.hpp"

namespace foregone {
namespace detail {

inline constexpr int max_variables = 4096;

template <class Name>
struct declared_twice {
    static_assert(never<Name>,
                  "foregone: this name is declared twice. Rename one of the variables or outputs.");
};

template <class Names>
struct wrong_arguments {
    static_assert(
        never<Names>,
        "foregone: a lambda does not fit the names it is given. It takes one argument for "
        "each name; require_each adds an index, require_pairs takes (i, a, j, b), a key takes "
        "(value) or (i, value), and a group a position. A rule returns bool, and an objective an "
        "ordered value.");
};

template <int Variables>
struct variables_in_model {
    static_assert(
        Variables != 0 && Variables <= max_variables,
        "foregone: a model has 1 to 4,096 variables, counting each element of a vars. Write "
        "a larger one as a problem.");
};

/// The first of `Errors` that is not void, or void.
template <class... Errors>
struct first_error {
    static constexpr std::size_t index = [] {
        constexpr bool fine[] = {std::is_void_v<Errors>..., false};
        std::size_t skipped = 0;
        while (fine[skipped]) ++skipped;
        return skipped;
    }();
    using type = typename nth<index, std::type_identity<Errors>..., std::type_identity<void>>::type;
};

template <class Layout, text Name, std::size_t... Index>
unknown_variable<shown<Name>, variables<shown<Layout::template part_at<
                                  Layout::template declaration_position<Index>>::label>...>>*
    unknown_in(std::index_sequence<Index...>);

template <class Layout, text... Name>
constexpr auto unknown_among(name_list<Name...> /*names*/) {
    if constexpr (((Layout::template find<Name>.count != 0) && ...)) {
        return std::type_identity<void>{};
    } else {
        return first_error<
            std::conditional_t<Layout::template find<Name>.count == 0,
                               std::remove_pointer_t<decltype(unknown_in<Layout, Name>(
                                   typename Layout::declaration_indices{}))>,
                               void>...>{};
    }
}

template <text... Name>
variables<shown<Name>...>* show_names(name_list<Name...>);

template <class Calls>
concept returns_formula = Calls::returns_formula();

/// Returns something whose `type` is the error in a part, or void.
template <class Layout, std::size_t Position, class Part>
constexpr auto error_in() {
    if constexpr (Part::facts.kind == part_kind::stray) {
        return std::type_identity<stray_part<Part>>{};
    } else if constexpr (!requires { typename Part::names; } ||
                         Part::facts.form == solver::kind::formula) {
        return std::type_identity<void>{};
    } else {
        using unknown = decltype(unknown_among<Layout>(typename Part::names{}));
        if constexpr (!std::is_void_v<typename unknown::type>) {
            return unknown{};
        } else if constexpr (binding<Layout, Position>::has_broken_body()) {
            return std::type_identity<refused_part>{};
        } else if constexpr (returns_formula<typename binding<Layout, Position>::calls>) {
            return std::type_identity<formula_in_lambda<
                std::remove_pointer_t<decltype(show_names(typename Part::names{}))>>>{};
        } else if constexpr (!binding<Layout, Position>::well_formed) {
            return std::type_identity<wrong_arguments<
                std::remove_pointer_t<decltype(show_names(typename Part::names{}))>>>{};
        } else if constexpr (binding<Layout, Position>::calls::may_wrap) {
            return std::type_identity<unsigned_parameter<
                std::remove_pointer_t<decltype(show_names(typename Part::names{}))>>>{};
        } else {
            static_assert(bound_part<binding<Layout, Position>, Layout>);
            return std::type_identity<typename binding<Layout, Position>::misfit>{};
        }
    }
}

/// The position of the first column whose name already means something, or `Size`.
template <std::size_t Size>
constexpr std::size_t repeated_name(const declaration (&declared)[Size]) {
    std::uint32_t hashes[Size]{};
    for (std::size_t v = 0; v != Size; ++v) {
        const std::string_view label = declared[v].label;
        if (label.empty()) continue;
        if (label.back() == ']' && look_up(declared, label).position != v) return v;
        hashes[v] = hash_of(label.data());  // NOLINT(*-stringview-data-usage): it is a `text`.
        for (std::size_t earlier = 0; earlier != v; ++earlier)
            if (hashes[earlier] == hashes[v] && declared[earlier].label == label) return v;
    }
    return Size;
}

/// Returns something whose `type` is the first error in a model, or void.
template <class... Parts, std::size_t... Position>
constexpr auto diagnose(std::index_sequence<Position...> /*all*/) {
    constexpr part_facts facts[] = {Parts::facts..., {part_kind::budget}};
    constexpr census sums = census_of(facts, sizeof...(Parts));
    if constexpr (sums.refused) {
        return std::type_identity<refused_part>{};
    } else if constexpr (sums.variables == 0 || sums.variables > max_variables) {
        return std::type_identity<variables_in_model<sums.variables>>{};
    } else if constexpr (constexpr int terms =
                             sums.items_of[static_cast<int>(solver::kind::formula)];
                         terms > most_steps) {
        return std::type_identity<too_many_terms<terms>>{};
    } else {
        using all = layout<Parts...>;
        if constexpr (constexpr std::size_t twice = repeated_name(all::declared);
                      twice != sizeof...(Parts)) {
            return std::type_identity<declared_twice<shown<nth<twice, Parts...>::label>>>{};
        } else {
            return first_error<typename decltype(error_in<all, Position, Parts>())::type...>{};
        }
    }
}

template <std::size_t Size>
constexpr void check_rule_names(const char* const (&names)[Size]) {
    std::uint32_t hashes[Size]{};
    for (std::size_t i = 0; i != Size - 1; ++i) {
        if (names[i] == nullptr) continue;
        hashes[i] = hash_of(names[i]);
        for (std::size_t j = 0; j != i; ++j)
            if (hashes[i] == hashes[j] && names[j] != nullptr && same(names[i], names[j])) {
                misuse("foregone: a rule's name is declared twice. Rename one of the rules.");
            }
    }
}

template <class Part>
constexpr const char* name_of_condition([[maybe_unused]] const Part& part) {
    if constexpr (Part::facts.kind == part_kind::rule || Part::facts.kind == part_kind::claim)
        return part.name;
    return nullptr;
}

/// Stands in for a model with an error, so that the queries on it add no errors of their own.
struct unusable_model {
    static constexpr std::size_t max_depth = 0;
    static constexpr int start() { return 0; }
    static constexpr bit_indices choices(int /*state*/) { return {}; }
    static constexpr void choose(int& /*state*/, int /*choice*/) {}
    static constexpr bool done(int /*state*/) { return true; }
    static constexpr unknown_row solution(int /*state*/) { return {}; }
    static constexpr int cost(unknown_row /*solution*/) { return 0; }
};

}  // namespace detail

/// A part of a model that sets its budget. See docs/limits.md.
constexpr detail::node_budget max_nodes(std::uint64_t nodes) { return {nodes}; }

/// A problem made of variables, rules and objectives, which may come in any order. Its solutions
/// are in the order of the variables and their domains.
template <class... Parts>
    requires detail::model_parts<Parts...>
constexpr auto model(const Parts&... part) {
    using positions = std::index_sequence_for<Parts...>;
    using mistake = typename decltype(detail::diagnose<Parts...>(positions{}))::type;
    if constexpr (!std::is_void_v<mistake>) {
        using error [[maybe_unused]] = detail::raised<sizeof(mistake)>;
        return detail::unusable_model{};
    } else {
        const detail::lowered_for<detail::layout<Parts...>> result{positions{}, part...};
        if constexpr (detail::layout<Parts...>::all.claims == 0) {
            detail::check_rule_names(result.rule_names);
        } else {
            detail::check_rule_names({detail::name_of_condition(part)..., nullptr});
        }
        return result;
    }
}

/// The parts of `base`, and then more. A later `max_nodes` replaces an earlier one.
template <detail::is_model Base, detail::model_part... Parts>
constexpr auto model(const Base& base, const Parts&... part) {
    const auto extend = []<class... Own, std::size_t... Position>(
                            const boost::hana::basic_tuple<Own...>& own,
                            std::index_sequence<Position...> /*all*/, const auto&... more) {
        return model(boost::hana::at_c<Position>(own)..., more...);
    };
    return extend(base.parts, std::make_index_sequence<std::size(Base::layout_type::facts)>{},
                  part...);
}

template <detail::model_part... Parts>
constexpr auto model(detail::unusable_model base, const Parts&... /*part*/) {
    return base;
}

}  // namespace foregone
