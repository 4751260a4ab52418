/// The bindings of a model's rules and objectives by the solver's numbers, and the pointers through
/// which the solver calls their lambdas.
#pragma once

#include "layout.hpp"

namespace foregone::detail {

template <class Layout, class Numbers = std::make_integer_sequence<int, Layout::all.rules +
                                                                            Layout::all.objectives>>
struct bound_parts;

template <class Layout, int... Number>
struct bound_parts<Layout, std::integer_sequence<int, Number...>> {
    template <int Part>
    using at = binding<Layout, position_of_number(Layout::facts, Layout::all, Part)>;

    static constexpr std::size_t size = sizeof...(Number) + 1;
    static constexpr decltype(&plain_binding<Layout>::keep) tests[size] = {&at<Number>::keep...};
    static constexpr decltype(&plain_binding<Layout>::compare) ranks[size] = {
        &at<Number>::compare...};
    static constexpr decltype(&plain_binding<Layout>::hash) hashes[size] = {&at<Number>::hash...};

    static constexpr bool has_user_code = !none_of<at<Number>::calls_user_code...>;
    static constexpr bool has_part_without_lambda = !none_of<!at<Number>::calls_user_code...>;
};

}  // namespace foregone::detail
