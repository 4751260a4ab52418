/// The base of variables and formulas. It turns the ways of taking one for a value into short
/// errors.
#pragma once

#include "fraction.hpp"

namespace foregone::detail {
namespace algebra {

// After a static_assert, the compiler would go on with a wrong value. It quotes these lines.
// clang-format off
struct symbol : operand {
    explicit operator bool() const = delete;  // foregone: a formula has no value until the search gives it one, so `if`, `?:`, std::min and std::max cannot test it. Write if_else(condition, a, b), from constraints.hpp, or min and max without std::. In a lambda, use its parameters.
    operator double() const = delete;  // foregone: a formula has no value until the search gives it one. Write abs(x) without std::. For table[x], write at(table, x), from constraints.hpp. For sqrt, pow and other functions, write x.map(f), or a lambda. NOLINT
    template <class T> requires std::is_base_of_v<operand, T>
    void operator=(const T&) = delete;  // foregone: a formula cannot grow in a loop. Write sum(terms<N>([=](auto i) { return ...; })). NOLINT
};
// clang-format on

/// Leads `map` to its definition in formula.hpp. `Count` is -1 for one variable.
template <class Variable, int Count>
struct mapping {};

}  // namespace algebra

template <bool IsList, bool ByConstant>
struct bad_subscript {
    static_assert(
        IsList,
        "foregone: only a vars has elements, or another list. Use one term as it is, with no [].");
    static_assert(!IsList || ByConstant,
                  "foregone: [] takes a constant integer. For list[x], write at(list, x), from "
                  "constraints.hpp.");
};

template <bool IsList, class Index>
constexpr auto subscript() {
    if constexpr (!IsList || !numeric<Index>) {
        using error [[maybe_unused]] = raised<sizeof(bad_subscript<IsList, numeric<Index>>)>;
    }
    return IsList && numeric<Index>;
}

/// Any index that no list has becomes the greatest.
template <numeric Index>
constexpr std::int64_t position_for(Index index) {
    return (sizeof(Index) <= sizeof(std::int64_t) || fits<int>(index)) &&
                   static_cast<std::int64_t>(index) >= 0
               ? static_cast<std::int64_t>(index)
               : INT64_MAX;
}

}  // namespace foregone::detail
