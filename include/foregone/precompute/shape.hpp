/// What a row is made of, by type, and whether source text can spell it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <type_traits>
#include <utility>

#include "../support/members.hpp"
#include "../support/numbers.hpp"

namespace foregone::detail {

template <class... Ts>
using type_list = std::tuple<std::type_identity<std::remove_cv_t<Ts>>...>;

/// The types of the members of a plain struct.
template <class T, std::size_t... Index>
type_list<member_of_struct<T, Index>...> member_types(std::index_sequence<Index...>);

/// An array that has elements.
template <class T>
concept sequence =
    std::is_bounded_array_v<T> || (is_std_array<T> && std::tuple_size<T>::value != 0);

template <class T>
struct parts_of {
    using types = decltype(member_types<T>(std::make_index_sequence<member_count<T>>{}));
};
template <sequence T>
struct parts_of<T> {
    using types = type_list<std::remove_reference_t<decltype(std::declval<T&>()[0])>>;
};

/// A model's row. How it nests its columns depends on their alignments, and so on the compiler.
template <template <class...> class Row, class... Field>
    requires(sizeof...(Field) != 0 && requires { std::array{Field::declared...}; })
struct parts_of<Row<Field...>> {
    using types = type_list<typename Field::type...>;

    /// Calls `use(name, value, index)`.
    static constexpr void for_each_column(const Row<Field...>& row, const auto& use) {
        std::size_t index = 0;
        // Not a fold, which Clang limits to 256 operands.
        [[maybe_unused]] const bool used[] = {
            (use(Field::label.view(), row.template get<Field::label>(), index++), true)...};
    }
};

template <class T>
concept model_row = requires { typename T::tree; } &&
                    requires(const T& row) { parts_of<T>::for_each_column(row, 0); };

template <class T, std::size_t... Path>
struct part_at_path : std::type_identity<T> {};
template <class T, std::size_t Index, std::size_t... Path>
struct part_at_path<T, Index, Path...>
    : part_at_path<typename std::tuple_element_t<Index, typename parts_of<T>::types>::type,
                   Path...> {};

/// The type that these member numbers lead to. An array's element has the number 0.
template <class T, std::size_t... Path>
using part_t = typename part_at_path<T, Path...>::type;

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
        return []<class... Part>(std::tuple<Part...>* /*types*/) {
            for (const bool literal : {true, is_literal<typename Part::type>()...})
                if (!literal) return false;
            return true;
        }(static_cast<typename parts_of<T>::types*>(nullptr));
    } else {
        return literal_number<T>;
    }
}

/// Calls `use(part, index)` for each element or member, with its number for `part_t`.
template <class T>
constexpr void for_each_part(const T& value, auto&& use) {
    if constexpr (sequence<T>) {
        for (const auto& element : value) use(element, std::integral_constant<std::size_t, 0>{});
    } else if constexpr (model_row<T>) {
        parts_of<T>::for_each_column(
            value, [&use = use](auto /*name*/, const auto& column, std::size_t index) {
                use(column, index);
            });
    } else {
        for_each_member_index<T>([&value = value, &use = use](auto index) {
            with_member<index>(value, [&](const auto& member) { use(member, index); });
        });
    }
}

}  // namespace foregone::detail
