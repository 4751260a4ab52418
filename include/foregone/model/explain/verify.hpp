/// Checks given values against a model, with no search.
#pragma once

#include "../../support/dense.hpp"
#include "clash.hpp"
#include "input_text.hpp"

namespace foregone {
namespace detail {

/// Sets `code` to that of `value`, if the variable's domain has it. The value may be of the
/// domain's type or of the stored one, and for integers any integer or unscoped enumerator.
template <class Variable, class T>
constexpr bool encode(const Variable& v, const T& value, std::int64_t& code) {
    using element = typename Variable::element;
    if constexpr (std::is_same_v<element, T> || std::is_same_v<typename Variable::stored, T> ||
                  (integer<element> && numeric<T> && std::is_convertible_v<T, element>)) {
        if (!fits<element>(value)) return false;
        const auto wanted = static_cast<element>(value);
        if constexpr (numeric<element>) code = static_cast<std::int64_t>(wanted);
        if constexpr (arithmetic_domain<typename Variable::domain_type>) {
            if (wanted < v.domain.low || wanted > v.domain.high) return false;
            if constexpr (is_stepped<typename Variable::domain_type>)
                return (size_of(between(v.domain.low, wanted)) - 1) % v.domain.step == 0;
            return true;
        } else {
            for (std::uint64_t i = 0; i != size_of(v.domain); ++i)
                if (same(value_at(v.domain, i), wanted)) {
                    if constexpr (!numeric<element>) code = static_cast<std::int64_t>(i);
                    return true;
                }
        }
    }
    return false;
}

/// Takes values variable by variable and keeps their codes.
template <class Model>
struct given_values {
    using all = typename Model::layout_type;

    const Model& model;
    typename all::codes code{};
    bool inside[Model::variable_count]{};
    std::size_t count = 0;

    constexpr void add_all(const auto&... value) {
        [[maybe_unused]] const bool added[] = {true, (add(value), true)...};
    }

    template <class T>
    constexpr void add(const T& value) {
        const bool fit = count < Model::variable_count &&
                         (inside[count] = encode_next(value, typename all::declaration_indices{}));
        // An array that is no value of the domain holds the elements of a vars.
        if constexpr (is_std_array<T>) {
            if (!fit) {
                for (const auto& element : value) add(element);
                return;
            }
        }
        ++count;
    }

    template <class T, std::size_t... Index>
    constexpr bool encode_next(const T& value, std::index_sequence<Index...> /*variables*/) {
        const std::size_t owner = owner_of(all::declared, count).position;
        bool fit = false;
        [[maybe_unused]] const bool tried[] = {
            (owner == all::template declaration_position<Index> &&
             (fit = encode(hana::at_c<all::template declaration_position<Index>>(model.parts),
                           value, code[count])))...};
        return fit;
    }
};

struct finding {
    enum : std::uint8_t { fine, miscounted, outside, broken } kind = fine;
    std::size_t variable = 0;  ///< Or the number of values.
    std::size_t rule = 0;
    int element = -1;  ///< Of a list of conditions. `variable` is then the one that stands for it,
                       ///< or `SIZE_MAX`.
};

template <class Model, int... Rule>
constexpr finding blame(const Model& model, const auto& codes, std::size_t variable, int rule,
                        std::integer_sequence<int, Rule...> /*all*/) {
    finding found{finding::broken, variable, static_cast<std::size_t>(rule)};
    const auto ask = [&, &model = model,
                      &codes = codes]<int One>(std::integer_sequence<int, One> /*one*/) {
        if constexpr (requires { Model::template at<One>::blame(model, codes); })
            if (One == rule) {
                const auto [element, own] = Model::template at<One>::blame(model, codes);
                found.element = element,
                found.variable = own < 0 ? SIZE_MAX : static_cast<std::size_t>(own);
            }
        return true;
    };
    [[maybe_unused]] const bool asked[] = {true, ask(std::integer_sequence<int, Rule>{})...};
    return static_cast<void>(ask), found;
}

template <class Model>
constexpr finding examine(const Model& model, const auto&... value) {
    given_values<Model> given{model};
    given.add_all(value...);
    if (given.count != Model::variable_count) return {finding::miscounted, given.count};
    for (std::size_t variable = 0; variable != given.count; ++variable)
        if (!given.inside[variable]) return {finding::outside, variable};
    for (std::size_t variable = 0; variable != given.count; ++variable)
        if (const int rule = rule_broken_at(model, given.code, static_cast<int>(variable));
            rule != no_rule)
            return blame(model, given.code, variable, rule,
                         std::make_integer_sequence<int, Model::rule_count>{});
    return {};
}

template <class Expected, class Found>
struct wrong_value_count {
    static_assert(
        never<Expected>,
        "foregone: verify needs one value for each variable, in the order of declaration.");
};

template <class... Name>
struct outside_domain {
    static_assert(never<raised<sizeof...(Name)>>,
                  "foregone: the value given for this variable is outside its domain.");
};

struct outside_call {
    static constexpr bool names(auto... names) {
        if (sizeof...(names) != 0) misuse("foregone: this variable's value is outside its domain.");
        return true;
    }
};

template <class... Names>
struct broken_rule {
    static_assert(never<raised<sizeof...(Names)>>, "foregone: the values given break this rule.");
};

struct breaking_call {
    static constexpr bool names(auto... names) {
        if (sizeof...(names) != 0) misuse("foregone: the values given break this rule.");
        return true;
    }
};

// A variable of its own: a fault in a rule then shows as itself, and not as a bad template
// argument.
template <const auto& P, dense... Value>
inline constexpr finding examined = [] {
    if constexpr (sound_problem<P>) return examine<type_of<P>>(P, Value.value...);
    return finding{};
}();

/// The values for which a rule fails. A lambda shows the variables that it names, and the one at
/// which it is broken.
template <const auto& P, dense... Value>
inline constexpr sentence broken_sentence = [] {
    constexpr finding found = examined<P, Value...>;
    using rule = typename type_of<P>::template at<static_cast<int>(found.rule)>;
    given_values<type_of<P>> given{P};
    given.add_all(Value.value...);
    sentence put;
    bool is_read[type_of<P>::variable_count]{};
    if constexpr (requires { typename rule::written; }) {
        rule::write_failure(P, given.code, is_read, put);
    } else {
        write_text(put, "it fails");
        for (std::size_t v = 0; v != given.count; ++v)
            is_read[v] =
                v == found.variable || solver::contains(P.naming[v], static_cast<int>(found.rule));
    }
    write_inputs(P, given.code, [&is_read](int v) { return is_read[v]; }, put);
    return put;
}();

/// Returns something whose `type` raises the error. A rule over elements names the one that broke
/// it.
template <const auto& P, dense... Value>
constexpr auto explain_finding() {
    constexpr finding found = examined<P, Value...>;
    if constexpr (found.kind == finding::miscounted) {
        return std::type_identity<wrong_value_count<expected<type_of<P>::variable_count>,
                                                    detail::found<found.variable>>>{};
    } else if constexpr (found.kind == finding::outside) {
        return error_naming<P, outside_domain, outside_call, numbers<>, numbers<found.variable>>();
    } else if constexpr (found.element >= 0) {
        using own =
            std::conditional_t<found.variable != SIZE_MAX, numbers<found.variable>, numbers<>>;
        return error_naming<P, broken_rule, breaking_call, numbers<found.rule>, own,
                            at_element<found.element>, reason<broken_sentence<P, Value...>>>();
    } else if constexpr (found.kind == finding::broken) {
        using rule = numbers<found.rule>;
        using elements =
            std::conditional_t<is_elementwise(P, rule{}) && !P.shapes[found.rule].is_divisible,
                               numbers<found.variable>, numbers<>>;
        return error_naming<P, broken_rule, breaking_call, rule, elements,
                            reason<broken_sentence<P, Value...>>>();
    } else {
        return std::type_identity<std::true_type>{};
    }
}

template <class Error>
constexpr bool report() {
    using error [[maybe_unused]] = raised<sizeof(Error)>;
    return true;
}

}  // namespace detail

/// `true`, or an error that names the rule which these values break, or the variable whose value is
/// outside its domain. A `vars` takes a `std::array`, or its elements one by one.
template <const auto& Model, detail::dense... Value>
    requires detail::model_object<Model>
inline constexpr bool verify =
    detail::report<typename decltype(detail::explain_finding<Model, Value...>())::type>();

}  // namespace foregone
