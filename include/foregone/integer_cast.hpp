/// For a function that is written once, as a template, and then both shipped and proven. It needs
/// no Boost, and on numbers it costs nothing. See docs/verification.md.
#pragma once

#include "support/hide_macros.hpp"

#include <type_traits>

#include "support/errors.hpp"

namespace foregone {
namespace detail {

template <class T>
concept plain_number_type = std::is_arithmetic_v<T> || std::is_enum_v<T>;

template <class T, class From>
struct unfit_cast {
    static_assert(
        never<T>,
        "foregone: integer_cast<T> converts a number to an integer type of up to 64 bits. "
        "To convert a formula, include prove.hpp.");
};

}  // namespace detail

/// Of a number, `static_cast`. Of a formula, a term that computes as the type `T` does.
template <class T, class X>
constexpr auto integer_cast([[maybe_unused]] const X& x) {
    if constexpr (std::is_integral_v<T> && detail::plain_number_type<X>) {
        return static_cast<T>(x);
    } else if constexpr (requires { term_cast(std::type_identity<std::remove_cv_t<T>>{}, x); }) {
        return term_cast(std::type_identity<std::remove_cv_t<T>>{}, x);
    } else {
        using error [[maybe_unused]] = detail::raised<sizeof(detail::unfit_cast<T, X>)>;
        return x;
    }
}

/// `condition ? a : b`, for integers and for terms from `integer_cast` alike. Like any function it
/// evaluates both `a` and `b`, so in a claim both must have a value.
template <class Condition, class Then, class Otherwise>
constexpr auto pick(const Condition& condition, const Then& a, const Otherwise& b) {
    if constexpr (detail::plain_number_type<Condition> && detail::plain_number_type<Then> &&
                  detail::plain_number_type<Otherwise>) {
        using common = std::common_type_t<Then, Otherwise>;
        return condition ? static_cast<common>(a) : static_cast<common>(b);
    } else {
        return term_pick(condition, a, b);
    }
}

}  // namespace foregone

#include "support/restore_macros.hpp"
