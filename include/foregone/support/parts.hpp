/// The one visitor of values. The *parts* of a value are the elements of an array, or the members
/// of a struct, a tuple or an optional.
#pragma once

#include <optional>

#include "read_back.hpp"

namespace foregone::detail {

template <class T>
inline constexpr bool is_optional = false;
template <class T>
inline constexpr bool is_optional<std::optional<T>> = true;

/// The members of an aggregate, counting on from `Index`, or 0 if they cannot be counted.
template <class T, std::size_t... Index>
constexpr std::size_t count_members(std::index_sequence<Index...> /*so far*/) {
    if constexpr (member_count<T> != 0 || !can_read_back<T>(std::index_sequence<Index...>{})) {
        return member_count<T>;
    } else if constexpr (requires { T{{any_member<Index>{}}..., {}}; }) {
        return count_members<T>(std::make_index_sequence<sizeof...(Index) + 1>{});
    } else {
        return sizeof...(Index);
    }
}

template <class T>
inline constexpr std::size_t struct_size = count_members<T>(std::make_index_sequence<9>{});

/// Unlike a `plain_struct` it may have up to 32 members, but they can only be read.
template <class T>
concept open_struct = std::is_class_v<T> && std::is_aggregate_v<T> && !is_std_array<T> &&
                      !has_base<T> && struct_size<T> != 0 && !has_union<T>();

template <class T>
concept has_members =
    open_struct<T> || (tuple_like<T> && requires(const T& tuple) { get<0>(tuple); }) ||
    (is_optional<T> && requires { void(typename T::value_type{}); });

template <class T>
concept has_parts = array_type<T> || has_members<T>;

/// Returns `use(members...)`. An optional has two: whether it has a value, and that or a blank one.
template <has_members T>
constexpr auto with_members(const T& value, const auto& use) {
    if constexpr (is_optional<T>) {
        return use(value.has_value(), value.value_or(typename T::value_type{}));
    } else if constexpr (tuple_like<T>) {
        return [&value = value,
                &use = use]<std::size_t... Index>(std::index_sequence<Index...> /*all*/) {
            return use(get<Index>(value)...);
        }(std::make_index_sequence<std::tuple_size_v<T>>{});
    } else {
        return read_back<struct_size<T>>(value, use);
    }
}

/// Calls `use` with each part in turn. It may change those of an array or a `plain_struct`.
template <class T>
constexpr void for_each_part(T& value, auto&& use) {
    using plain = std::remove_const_t<T>;
    if constexpr (array_type<plain>) {
        for (auto& element : value) use(element);
    } else if constexpr (plain_struct<plain>) {
        [&value = value, &use = use]<std::size_t... Index>(std::index_sequence<Index...> /*all*/) {
            (with_member<Index>(value, use), ...);
        }(std::make_index_sequence<member_count<plain>>{});
    } else {
        with_members(value, [&use = use](const auto&... member) { (use(member), ...); });
    }
}

/// Calls `use` with the same part of two arrays or plain structs, until it returns false. Returns
/// whether it never did.
template <class T, std::size_t Index = 0>
constexpr bool for_both(T& a, const std::remove_const_t<T>& b, const auto& use) {
    bool more = true;
    if constexpr (array_type<std::remove_const_t<T>>) {
        for (std::size_t i = 0; more && i != std::size(a); ++i) more = use(a[i], b[i]);
    } else if constexpr (Index != member_count<std::remove_const_t<T>>) {
        with_member<Index>(a, [&more, &b = b, &use = use](auto& left) {
            with_member<Index>(b, [&more, &use = use, &left = left](const auto& right) {
                more = use(left, right);
            });
        });
        return more && for_both<T, Index + 1>(a, b, use);
    }
    return more;
}

template <class... Part>
struct type_pack {
    using positions = std::index_sequence_for<Part...>;
    template <class... More>
    type_pack<Part..., More...> operator+(type_pack<More...>) const;
};

struct list_members {
    template <class... Member>
    type_pack<Member...> operator()(const Member&... /*members*/) const {
        return {};
    }
};

template <class T, std::size_t... Index>
type_pack<member_of_struct<T, Index>...> member_types(std::index_sequence<Index...>);

template <class T>
constexpr auto list_parts() {
    if constexpr (array_type<T>) {
        return type_pack<element_in<T>>{};
    } else if constexpr (plain_struct<T>) {
        return decltype(member_types<T>(std::make_index_sequence<member_count<T>>{})){};
    } else {
        return decltype(with_members(std::declval<const T&>(), list_members{})){};
    }
}

/// The `type_pack` of the parts. That of an array has one type.
template <class T>
using parts_in = decltype(list_parts<T>());

/// Whether `test(std::type_identity<Part>{})` holds for each.
template <class... Part>
constexpr bool all_parts(type_pack<Part...> /*types*/, [[maybe_unused]] const auto& test) {
    // Not a fold, which Clang limits to 256 operands.
    for (const bool passes : {true, test(std::type_identity<Part>{})...})
        if (!passes) return false;
    return true;
}

}  // namespace foregone::detail
