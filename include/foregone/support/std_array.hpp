/// Tells arrays apart from other types, and makes them.
#pragma once

#include <array>
#include <cstddef>
#include <type_traits>
#include <utility>

namespace foregone::detail {

template <class T>
inline constexpr bool is_std_array = false;
template <class T, std::size_t Size>
inline constexpr bool is_std_array<std::array<T, Size>> = true;

template <class T>
concept array_type = std::is_bounded_array_v<T> || is_std_array<T>;

template <class T>
concept tuple_like = !is_std_array<T> && requires { requires std::tuple_size<T>::value != 0; };

template <class T>
using element_in = std::remove_cvref_t<decltype(std::declval<const T&>()[0])>;

/// Clang 23's bytecode interpreter cannot run libstdc++ 16's `std::to_array`.
template <class T, std::size_t Size>
constexpr std::array<T, Size> to_std_array(const T (&values)[Size]) {
    std::array<T, Size> copy{};
    T* const to = copy.data();
    for (std::size_t i = 0; i != Size; ++i) to[i] = values[i];
    return copy;
}

/// For a cast from words that run past the end of an array.
template <class Table, std::size_t Size>
struct padded {
    Table table;
    unsigned char rest[Size - sizeof(Table)];
};

}  // namespace foregone::detail
