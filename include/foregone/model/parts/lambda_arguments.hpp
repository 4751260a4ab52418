/// Checks that each parameter of a lambda holds all that the model may pass to it.
#pragma once

#include "../assembly/layout.hpp"
#include "symbol.hpp"

namespace foregone::detail {

// Where an argument comes from. `unfit_for<T>(parts)` is the name of what a `T` cannot hold, or
// null.

template <std::size_t Count>
struct from_index {
    using argument = std::int64_t;

    template <class T>
    static constexpr const char* unfit_for(const auto& /*parts*/) {
        return fits<T>(Count - 1) ? nullptr : "index";
    }
};

/// A variable, or with `Elements` each element of some.
template <class Layout, bool Elements, reference First, reference... Rest>
struct from_variables {
    using argument =
        std::conditional_t<Elements, typename Layout::template part_at<First.position>::argument,
                           argument_for<Layout, First>>;

    template <class T>
    static constexpr const char* unfit_for(const typename Layout::tuple& parts) {
        const auto& declared = hana::at_c<First.position>(parts);
        if (!declared.template has_only<T>()) return declared.label.chars;
        if constexpr (sizeof...(Rest) != 0)
            return from_variables<Layout, Elements, Rest...>::template unfit_for<T>(parts);
        return nullptr;
    }
};

/// One argument, and the number type that takes it, or void.
template <class Source, class Parameter>
struct passed_as {
    static constexpr bool may_wrap = wraps<Parameter>;

    static constexpr const char* narrowed([[maybe_unused]] const auto& parts) {
        if constexpr (!std::is_void_v<Parameter>)
            return Source::template unfit_for<Parameter>(parts);
        return nullptr;
    }
};

template <class Function, class Places, class... Source>
struct checked_call;

template <class Function, std::size_t... Place, class... Source>
struct checked_call<Function, std::index_sequence<Place...>, Source...>
    : call_list<
          passed_as<Source, parameter_type<Function, Place, typename Source::argument...>>...> {
    /// It has captured a variable or a formula, and so its result is one.
    static constexpr bool returns_formula() {
        if constexpr (std::is_invocable_v<const Function&, typename Source::argument...>) {
            using result = std::remove_cvref_t<
                std::invoke_result_t<const Function&, typename Source::argument...>>;
            return std::is_base_of_v<algebra::symbol, result>;
        }
        return false;
    }
};

/// The `call_list` of one call.
template <class Function, class... Source>
using call_with = checked_call<Function, std::index_sequence_for<Source...>, Source...>;

/// Calls a pointer to a member, `f(value)` or `f(i, value)`.
template <class Function, class Value>
constexpr decltype(auto) mapped(const Function& f, [[maybe_unused]] std::int64_t element,
                                Value&& value) {
    if constexpr (std::is_member_function_pointer_v<Function>) {
        return (value.*f)();
    } else if constexpr (std::is_member_object_pointer_v<Function>) {
        return value.*f;
    } else if constexpr (std::is_invocable_v<const Function&, Value>) {
        return f(static_cast<Value&&>(value));
    } else {
        return f(+element, static_cast<Value&&>(value));
    }
}

/// The `call_list` of that. It is a class, so that naming it tries no call.
template <class Function, class Index, class Value>
struct call_on_element
    : std::conditional_t<std::is_invocable_v<const Function&, typename Value::argument>,
                         call_with<Function, Value>, call_with<Function, Index, Value>> {};

template <class Names>
struct formula_in_lambda {
    static_assert(
        never<Names>,
        "foregone: this lambda uses a var or a formula, which has no value there. Use the lambda's "
        "parameters, which have the values, or drop the lambda and pass the formula itself.");
};

template <class Names>
struct unsigned_parameter {
    static_assert(never<Names>,
                  "foregone: this lambda has an unsigned parameter, in which a product or a "
                  "difference would wrap "
                  "unseen. Take it as auto, and cast inside the lambda if wrapping is meant.");
};

}  // namespace foregone::detail
