/// What a row is made of, by type, and whether source text can spell it.
#pragma once

#include <tuple>

#include "../support/numbers.hpp"
#include "../support/parts.hpp"

namespace foregone::detail {

/// An array that has elements.
template <class T>
concept sequence =
    std::is_bounded_array_v<T> || (is_std_array<T> && std::tuple_size<T>::value != 0);

template <class T>
concept model_row = T::is_model_row;

/// As `parts_in`, but a model's row has its columns. How it nests those depends on the compiler.
template <class T>
constexpr auto spelt_parts() {
    if constexpr (model_row<T>) {
        return typename T::column_types{};
    } else {
        return parts_in<T>{};
    }
}

template <std::size_t Index, class... Part>
std::tuple_element_t<Index, std::tuple<std::type_identity<Part>...>> part_among(type_pack<Part...>);

/// The type of a member or column. An array's element has the number 0.
template <class T, std::size_t Index>
using part_t = typename decltype(part_among<Index>(spelt_parts<T>()))::type;

/// A number that has the same value in any compiler's reading of its literal.
template <class T>
concept literal_number = (numeric<T> && sizeof(T) <= sizeof(std::uint64_t)) ||
                         std::is_same_v<T, float> || std::is_same_v<T, double>;

/// The least and the greatest of the host's values for a member of the type `T`.
template <class T, auto Least, auto Greatest>
inline constexpr bool holds_spread = fits<T>(Least) && fits<T>(Greatest);

/// Whether a `T` is only plain numbers in arrays and plain structs, so that braces can spell it.
template <class T>
constexpr bool is_literal() {
    if constexpr (sequence<T> || plain_struct<T>) {
        return all_parts(spelt_parts<T>(), []<class Part>(std::type_identity<Part> /*one*/) {
            return is_literal<Part>();
        });
    } else {
        return literal_number<T>;
    }
}

}  // namespace foregone::detail
