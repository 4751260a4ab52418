/// Fills a user's C struct from a row, member by member.
///
/// A `Member` is what FOREGONE_EXPORT_AS makes of one name. Its `type(object)` and `visit(object,
/// use)` reach the member of that name, and its `column(row)` a model's variable.
#pragma once

#include "keyed_table.hpp"

namespace foregone::detail {

template <class T>
concept has_elements = std::is_bounded_array_v<T> || is_std_array<T> || requires(const T& values) {
    values[0];
    typename std::integral_constant<std::size_t, T::size()>;
};

template <class T>
inline constexpr std::size_t length_of = T::size();
template <class T, std::size_t Size>
inline constexpr std::size_t length_of<T[Size]> = Size;
template <class T, std::size_t Size>
inline constexpr std::size_t length_of<std::array<T, Size>> = Size;

template <class To, class From>
constexpr bool can_fill() {
    if constexpr (std::is_array_v<To>) {
        if constexpr (has_elements<From>)
            return std::extent_v<To> == length_of<From> &&
                   can_fill<std::remove_extent_t<To>, element_in<From>>();
        return false;
    } else {
        return (numeric<To> && numeric<From>) || std::is_same_v<To, From> ||
               (std::is_floating_point_v<To> && std::is_arithmetic_v<From>);
    }
}

/// Returns whether the value fits.
template <class To, class From>
constexpr bool fill(To& to, const From& from) {
    if constexpr (std::is_array_v<To>) {
        for (std::size_t i = 0; i != std::extent_v<To>; ++i)
            if (!detail::fill(to[i], from[i])) return false;
    } else {
        if constexpr (numeric<To>) {
            if (!fits<To>(from)) return false;
        }
        to = static_cast<To>(from);
    }
    return true;
}

template <class Member, class Object>
concept member_of = requires(const Object& object) { Member::type(object); };

template <class Member, class Object>
using member_type =
    std::remove_cv_t<typename decltype(Member::type(std::declval<const Object&>()))::type>;

template <class T>
inline constexpr bool is_keyed = false;
template <class Key, class Row>
inline constexpr bool is_keyed<keyed_row<Key, Row>> = true;

/// Stands for the value of a name that a row lacks.
struct absent {};

/// Calls `use` with the row's value of that name, and returns the `std::type_identity` of it.
template <class Member, class Row>
constexpr auto with_value([[maybe_unused]] const Row& row, [[maybe_unused]] const auto& use) {
    if constexpr (requires { Member::column(row); }) {
        use(Member::column(row));
        return std::type_identity<decltype(Member::column(row))>{};
    } else if constexpr (member_of<Member, Row>) {
        Member::visit(row, use);
        return std::type_identity<member_type<Member, Row>>{};
    } else if constexpr (is_keyed<Row>) {
        return with_value<Member>(row.row, use);
    } else {
        return std::type_identity<absent>{};
    }
}

struct ignore_value {
    constexpr void operator()(const auto& /*value*/) const {}
};

template <class Member, class Row>
using value_type_of =
    typename decltype(with_value<Member>(std::declval<const Row&>(), ignore_value{}))::type;

/// Returns whether the value fits, which for a bit-field only reading it back can show.
template <class Member, class Struct, class Row>
constexpr bool fill_member(Struct& to, const Row& from) {
    bool fit = false;
    with_value<Member>(from, [&fit, &to = to](const auto& value) {
        Member::visit(to,
                      [&fit, &value = value](auto& member) { fit = detail::fill(member, value); });
        if constexpr (numeric<member_type<Member, Struct>>)
            Member::visit(std::as_const(to), [&fit, &value = value](const auto& kept) {
                fit = fit && kept == static_cast<std::remove_cvref_t<decltype(kept)>>(value);
            });
    });
    return fit;
}

}  // namespace foregone::detail
