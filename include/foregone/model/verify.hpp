/// Checks given values against a model, with no search.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include <boost/hana/unpack.hpp>

#include "../search/diagnostics.hpp"
#include "../search/members.hpp"
#include "clash.hpp"
#include "lowering.hpp"
#include "name.hpp"

namespace foregone {
namespace detail {

inline constexpr std::uint64_t not_in_domain = ~std::uint64_t{0};

template <class Domain, class T>
constexpr std::uint64_t index_in(const Domain& domain, const T& value) {
    using element = element_t<Domain>;
    if constexpr (std::is_same_v<element, T> || (integer<element> && std::is_integral_v<T>)) {
        if (!fits<element>(value)) return not_in_domain;
        const auto wanted = static_cast<element>(value);
        if constexpr (is_interval<Domain>) {
            if (domain.low <= wanted && wanted <= domain.high)
                return size_of(Domain{domain.low, wanted}) - 1;
        } else {
            for (std::uint64_t i = 0; i != size_of(domain); ++i)
                if (same(value_at(domain, i), wanted)) return i;
        }
    }
    return not_in_domain;
}

/// Takes values slot by slot and keeps their indices in their domains.
template <class Model>
struct given_values {
    const Model& model;
    std::uint64_t index[Model::slot_count]{};
    std::size_t count = 0;

    template <class T>
    constexpr void add(const T& value) {
        if (count < Model::slot_count) {
            std::uint64_t found = not_in_domain;
            hana::unpack(model.declared, [&](const auto&... variable) {
                std::size_t v = 0;
                ((v++ == model.slots[count].variable
                      ? void(found = index_in(variable.domain, value))
                      : void()),
                 ...);
            });
            index[count] = found;
        }
        // An array that is no value of the domain holds the elements of a vars.
        if constexpr (is_std_array<T>) {
            if (count >= Model::slot_count || index[count] == not_in_domain) {
                for (const auto& element : value) add(element);
                return;
            }
        }
        ++count;
    }
};

struct finding {
    enum : std::uint8_t { fine, miscounted, outside, broken } kind = fine;
    std::size_t at = 0;  ///< The number of values, a slot, or a rule.
};

/// The first rule, in the order of declaration, that turns the candidate down.
template <class Model>
constexpr std::size_t culprit(Model model, const typename Model::state& s, int digit) {
    for (std::size_t rule = 0; rule != Model::rule_count; ++rule) model.set_enforced(rule, false);
    std::size_t rule = 0;
    while (model.set_enforced(rule, true), model.admits(s, digit)) ++rule;
    return rule;
}

template <class Model>
constexpr finding examine(const Model& model, const auto&... value) {
    given_values<Model> given{model};
    (given.add(value), ...);
    if (given.count != Model::slot_count) return {finding::miscounted, given.count};
    for (std::size_t slot = 0; slot != Model::slot_count; ++slot)
        if (given.index[slot] == not_in_domain) return {finding::outside, slot};

    for (auto s = model.start(); !model.done(s);) {
        const auto digit = static_cast<int>(given.index[s.slot] >> digit_bits * s.digits & 63);
        if (s.digits == 0 && !model.admits(s, digit))
            return {finding::broken, culprit(model, s, digit)};
        model.choose(s, digit);
    }
    return {};
}

template <class Expected, class Found>
struct wrong_value_count {
    static_assert(
        never<Expected>,
        "foregone: verify needs one value for each variable, in the order of declaration.");
};

template <class Name>
struct outside_domain {
    static_assert(never<Name>,
                  "foregone: the value given for this variable is outside its domain.");
};

template <class Name>
struct broken_rule {
    static_assert(never<Name>, "foregone: the values given break this rule.");
};

struct breaking_call {
    static constexpr bool rules(auto... names) {
        if (sizeof...(names) != 0) misuse("foregone: the values given break this rule.");
        return true;
    }
};

template <const auto& P, std::size_t Rule>
inline constexpr std::array<std::string_view, 1> one_rule{P.rule_names[Rule]};

template <const auto& P, finding Found>
constexpr bool report() {
    using model = type_of<P>;
    if constexpr (Found.kind == finding::miscounted) {
        using error [[maybe_unused]] =
            raised<sizeof(wrong_value_count<expected<model::slot_count>, found<Found.at>>)>;
    } else if constexpr (Found.kind == finding::outside) {
        using error [[maybe_unused]] =
            raised<sizeof(outside_domain<shown<slot_label<model, Found.at>>>)>;
    } else if constexpr (Found.kind == finding::broken) {
        using error [[maybe_unused]] =
            raised<sizeof(with_rules<one_rule<P, Found.at>, breaking_call,
                                     broken_rule<shown_list<rules, one_rule<P, Found.at>>>>)>;
    }
    return true;
}

// A variable of its own: a fault in a rule then shows as itself, and not as a bad template
// argument.
template <const auto& P, auto... Value>
inline constexpr finding examined = examine(P, Value...);

}  // namespace detail

/// `true`, or an error that names the rule which these values break, or the variable whose value is
/// outside its domain. A `vars` takes a `std::array`, or its elements one by one.
template <const auto& Model, auto... Value>
    requires detail::model_object<Model>
inline constexpr bool verify = detail::report<Model, detail::examined<Model, Value...>>();

}  // namespace foregone
