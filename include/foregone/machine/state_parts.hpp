/// Takes a state apart: into its members, and at last into numbers, which are its leaves.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>

#include "../support/members.hpp"
#include "../support/numbers.hpp"
#include "../support/read_back.hpp"
#include "../support/std_array.hpp"

namespace foregone::detail {

template <class T>
concept leaf_type = number_type<T> && sizeof(T) <= sizeof(std::uint64_t);

template <class T>
inline constexpr bool is_optional = false;
template <class T>
inline constexpr bool is_optional<std::optional<T>> = true;

/// The members of an aggregate that has over 8, or 0 if they cannot be counted.
template <class T, std::size_t... Index>
constexpr std::size_t count_members(std::index_sequence<Index...> /*so far*/) {
    if constexpr (!can_read_back<T>(std::index_sequence<Index...>{})) {
        return 0;
    } else if constexpr (requires { T{{any_member<Index>{}}..., {}}; }) {
        return count_members<T>(std::make_index_sequence<sizeof...(Index) + 1>{});
    } else {
        return sizeof...(Index);
    }
}

template <class T>
inline constexpr std::size_t struct_size = [] {
    if constexpr (member_count<T> != 0)
        return member_count<T>;
    else
        return count_members<T>(std::make_index_sequence<9>{});
}();

template <class T>
concept open_struct = std::is_class_v<T> && std::is_aggregate_v<T> && !is_std_array<T> &&
                      !has_base<T> && struct_size<T> != 0 && !has_union<T>();

/// What `with_members` takes.
template <class T>
concept has_members = open_struct<T> || tuple_like<T> || is_optional<T>;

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

template <class... Member>
struct type_pack {
    using positions = std::index_sequence_for<Member...>;
};

struct list_members {
    template <class... Member>
    type_pack<Member...> operator()(const Member&... /*members*/) const {
        return {};
    }
};

template <class T>
using members_in = decltype(with_members(std::declval<const T&>(), list_members{}));

/// Whether a `T` is all leaves.
template <class T>
constexpr bool is_readable_state() {
    if constexpr (array_type<T>) {
        return is_readable_state<element_in<T>>();
    } else if constexpr (has_members<T>) {
        return []<class... Member>(type_pack<Member...> /*all*/) {
            return (is_readable_state<Member>() && ...);
        }(members_in<T>{});
    } else {
        return leaf_type<T> || std::is_empty_v<T>;
    }
}

template <array_type T>
inline constexpr std::size_t extent_of = std::tuple_size<T>::value;
template <class T, std::size_t Size>
inline constexpr std::size_t extent_of<T[Size]> = Size;

template <class T>
constexpr std::size_t leaf_count() {
    if constexpr (array_type<T>) {
        return extent_of<T> * leaf_count<element_in<T>>();
    } else if constexpr (has_members<T>) {
        return []<class... Member>(type_pack<Member...> /*all*/) {
            return (leaf_count<Member>() + ...);
        }(members_in<T>{});
    } else {
        return leaf_type<T> ? 1 : 0;
    }
}

template <class T>
constexpr void for_each_leaf([[maybe_unused]] const T& value, [[maybe_unused]] const auto& use) {
    if constexpr (leaf_type<T>) {
        use(value);
    } else if constexpr (array_type<T>) {
        for (const auto& element : value) for_each_leaf(element, use);
    } else if constexpr (has_members<T>) {
        with_members(value,
                     [&use = use](const auto&... member) { (for_each_leaf(member, use), ...); });
    }
}

/// Two leaves of a type are the same if these are, which they also are on every target. Both zeros
/// give 0.
template <leaf_type T>
constexpr std::uint64_t leaf_code(T leaf) {
    if constexpr (std::is_floating_point_v<T>) {
        return leaf == 0 ? 0
                         : __builtin_bit_cast(std::conditional_t < sizeof leaf == 4, std::uint32_t,
                                              std::uint64_t >, leaf);
    } else {
        return static_cast<
            std::conditional_t<std::is_same_v<T, char>, unsigned char, std::uint64_t>>(leaf);
    }
}

}  // namespace foregone::detail
