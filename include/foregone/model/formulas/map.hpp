/// `x.map(f)`: the user's function of a variable, as a term.
#pragma once

#include "compose.hpp"

namespace foregone::detail {

template <class Name>
struct unfit_map {
    static_assert(never<Name>,
                  "foregone: map takes f(value), f(i, value) or a pointer to a member, and that "
                  "must give a number.");
};

template <class Function, class Argument>
concept maps = (std::is_invocable_v<const Function&, const Argument&> ||
                (!std::is_member_pointer_v<Function> &&
                 std::is_invocable_v<const Function&, std::int64_t, const Argument&>)) &&
               constant_value<std::remove_cvref_t<decltype(mapped(
                   std::declval<const Function&>(), 0, std::declval<const Argument&>()))>>;

/// A range's size is no part of its type. This much room is set aside for the entries of one alone,
/// or of each of many.
inline constexpr int room_for_range = 2048;
inline constexpr int room_for_ranges = 64;

namespace algebra {

/// For `Count` elements from `first`, or with `single` one.
template <class Variable, int Count, class Function>
constexpr auto map_of(mapping<Variable, Count> /*which*/, [[maybe_unused]] std::uint64_t identity,
                      [[maybe_unused]] std::int64_t first, [[maybe_unused]] const Function& f) {
    using argument = typename Variable::argument;
    if constexpr (breaks_on<Function, const argument&>() ||
                  breaks_on<Function, std::int64_t, const argument&>()) {
        return refused_formula{};
    } else if constexpr (!maps<Function, argument>) {
        return refuse<unfit_map<shown<Variable::label>>>();
    } else if constexpr (call_on_element<Function, from_index<1>, Variable>::may_wrap) {
        return refuse<unsigned_parameter<variables<shown<Variable::label>>>>();
    } else {
        using result = std::remove_cvref_t<decltype(mapped(f, 0, std::declval<const argument&>()))>;
        constexpr int count = Count == single ? 1 : Count;
        constexpr int listed = listed_size<typename Variable::domain_type>;
        constexpr int room =
            bounded_room(std::int64_t{count} * (listed != 0          ? listed
                                                : Variable::is_array ? room_for_ranges
                                                                     : room_for_range));
        constexpr bool boolean = std::is_same_v<result, bool>;
        formula<1, boolean, Count, on_lists | needs<solver::kind::tables>,
                map_source<Variable::label, argument, Function, room>>
            all{{}, {}, {f}};
        formula_step step =
            compound_step(operation::map, 0,
                          {1,
                           0,
                           1,
                           {},
                           numeric<result>,
                           boolean,
                           numeric<result> && (sizeof(result) < 8 ||
                                               (sizeof(result) == 8 && std::is_signed_v<result>))});
        step.name = Variable::label.chars;
        step.identity = identity;
        for (int i = 0; i != count; ++i) step.element = first + i, all.steps[i] = step;
        return all;
    }
}

}  // namespace algebra
}  // namespace foregone::detail
