/// Finds the type of a parameter of the user's function, to refuse one that would change its
/// argument.
#pragma once

#include <utility>

#include "numbers.hpp"

namespace foregone::detail {

/// Converts to each number type that holds the same values as `Like`.
template <class Like>
struct number_like {
    template <class T, class Own = std::numeric_limits<T>, class Other = std::numeric_limits<Like>>
        requires(std::is_arithmetic_v<T> && Own::digits == Other::digits &&
                 Own::is_integer == Other::is_integer)
    operator T() const;  // NOLINT(google-explicit-constructor)
};

template <class Function, class Before, class After>
struct parameter_between;

/// No `auto` is deduced from braces, so a probe never instantiates the function for other types.
template <class Function, class... Before, class... After>
struct parameter_between<Function, void(Before...), void(After...)> {
    static constexpr bool has_type =
        requires(const Function& f) { f(std::declval<Before>()..., {}, std::declval<After>()...); };

    template <class Like, class... Rest>
    static constexpr auto first_match() {
        if constexpr (requires(const Function& f) {
                          f(std::declval<Before>()..., {number_like<Like>{}},
                            std::declval<After>()...);
                      }) {
            return std::type_identity<Like>{};
        } else if constexpr (sizeof...(Rest) != 0) {
            return first_match<Rest...>();
        } else {
            return std::type_identity<void>{};
        }
    }
};

template <class Function, std::size_t Place, class... Before, class Own, class... After>
constexpr auto find_parameter(void (* /*before*/)(Before...), void (* /*rest*/)(Own, After...)) {
    using probe = parameter_between<Function, void(Before...), void(After...)>;
    if constexpr (Place != 0) {
        return find_parameter<Function, Place - 1>(static_cast<void (*)(Before..., Own)>(nullptr),
                                                   static_cast<void (*)(After...)>(nullptr));
    } else if constexpr (!number_type<std::remove_cvref_t<Own>>) {
        return std::type_identity<void>{};
    } else if constexpr (!probe::has_type) {
        return std::type_identity<void>{};
    } else {
        return probe::template first_match<std::int32_t, std::int64_t, double, bool, std::uint8_t,
                                           std::uint16_t, std::uint32_t, std::uint64_t, std::int8_t,
                                           std::int16_t, float>();
    }
}

/// A number type like that of the parameter at `Place`, in a call with these arguments. It is void
/// for `auto`, and for a parameter or an argument that is no number.
template <class Function, std::size_t Place, class... Arguments>
using parameter_type = typename decltype(find_parameter<Function, Place>(
    static_cast<void (*)()>(nullptr), static_cast<void (*)(Arguments...)>(nullptr)))::type;

/// Whether arithmetic in this type wraps with no error. A narrower one is promoted to `int`.
template <class T>
concept wraps = std::unsigned_integral<T> && sizeof(T) >= sizeof(int);

/// Whether `f(value)` gets that very value.
template <class Function, class T>
constexpr bool takes_unchanged([[maybe_unused]] const T& value) {
    using taken = parameter_type<Function, 0, const T&>;
    if constexpr (!std::is_void_v<taken>) return fits<taken>(value);
    return true;
}

}  // namespace foregone::detail
