/// Takes a state apart: into its members, and at last into numbers, which are its leaves.
#pragma once

#include "../support/numbers.hpp"
#include "../support/parts.hpp"

namespace foregone::detail {

template <class T>
concept leaf_type = number_type<T> && sizeof(T) <= sizeof(std::uint64_t);

/// The types that `with_members` passes.
template <class T>
using members_in = decltype(with_members(std::declval<const T&>(), list_members{}));

/// Whether a `T` is all leaves.
template <class T>
constexpr bool is_readable_state() {
    if constexpr (has_parts<T>) {
        return all_parts(parts_in<T>{}, []<class Part>(std::type_identity<Part> /*one*/) {
            return is_readable_state<Part>();
        });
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
    } else if constexpr (has_parts<T>) {
        for_each_part(value, [&use = use](const auto& part) { for_each_leaf(part, use); });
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
