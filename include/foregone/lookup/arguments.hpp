/// What a query takes for a key. A value is compared as it is, and never narrowed.
#pragma once

#include "key_values.hpp"

namespace foregone::detail {

template <class Key, class Given>
struct unfit_argument {
    static_assert(
        never<Key>,
        "foregone: this value is of another kind than the key. Pass a number for a number, an "
        "enumerator of the "
        "key's own enum, a string for a string, and an array or a struct of the key's own type.");
};

/// Any number suits any other, but for an enumerator of a scoped enum or of another enum.
template <class Given, class Key>
concept number_for =
    number_type<Given> && (std::same_as<Given, Key> || !std::is_enum_v<Given> ||
                           (!std::is_enum_v<Key> && std::is_convertible_v<Given, int>));

// NOLINTBEGIN(google-explicit-constructor): the user passes a plain value.

/// An enum may not hold a number that is none of its enumerators, so this has the underlying type.
template <class Key>
struct number_argument {
    decltype(as_number(Key{})) value{};
    bool is_possible = false;

    template <class Given>
    constexpr number_argument([[maybe_unused]] Given given) {
        if constexpr (number_for<Given, Key>) {
            if ((is_possible = fits<decltype(value)>(given)))
                value = static_cast<decltype(value)>(given);
        } else {
            using error [[maybe_unused]] = raised<sizeof(unfit_argument<Key, Given>)>;
        }
    }
};

/// A null pointer is no text.
struct text_argument {
    text_span value{};
    bool is_possible = true;

    template <class Given>
    constexpr text_argument([[maybe_unused]] const Given& given) {
        if constexpr (text_type<Given>) {
            if constexpr (c_string<Given>) is_possible = !is_null(given);
            if (is_possible) value = span_of(given);
        } else if constexpr (std::is_unbounded_array_v<Given>) {
            value = span_of(+given);
        } else {
            using error [[maybe_unused]] = raised<sizeof(unfit_argument<text_span, Given>)>;
        }
    }

    constexpr text_argument(const char* data, std::size_t size) : value{data, size} {}
};

/// A C array and a `std::array` of one length stand for each other.
template <class Key>
struct array_argument {
    static constexpr std::size_t size = sizeof(Key) / sizeof(element_in<Key>);

    Key value{};
    bool is_possible = true;

    constexpr explicit array_argument(const element_in<Key>* elements)
        : is_possible{!is_null(elements)} {
        for (std::size_t i = 0; is_possible && i != size; ++i) value[i] = elements[i];
    }
    constexpr array_argument(const element_in<Key> (&given)[size]) : array_argument{+given} {}
    constexpr array_argument(const std::array<element_in<Key>, size>& given)
        : array_argument{given.data()} {}
    template <class... Given>
        requires(sizeof...(Given) > 1 && sizeof...(Given) <= size)
    constexpr array_argument(Given... given)
        : value{static_cast<element_in<Key>>(given)...},
          is_possible{(fits<element_in<Key>>(given) && ...)} {}
};

// NOLINTEND(google-explicit-constructor)

/// Any other key is taken as it is, so that braces make one.
template <class Key>
using argument_for_key = std::conditional_t<
    number_type<Key>, number_argument<Key>,
    std::conditional_t<text_type<Key>, text_argument,
                       std::conditional_t<flat_array<Key>, array_argument<Key>, const Key&>>>;

template <class Key>
constexpr bool is_possible([[maybe_unused]] const argument_for_key<Key>& argument) {
    if constexpr (!std::is_reference_v<argument_for_key<Key>>) return argument.is_possible;
    return true;
}

template <class Key>
constexpr const auto& value_in(const argument_for_key<Key>& argument) {
    if constexpr (std::is_reference_v<argument_for_key<Key>>) {
        return argument;  // NOLINT(*-const-ref-from-parameter): it outlives the query.
    } else {
        return argument.value;
    }
}

template <class Expected, class Found>
struct wrong_key_count {
    static_assert(never<Expected>,
                  "foregone: a query takes one value for each key of its index, in their order.");
};

template <std::size_t>
struct keys_in_index;
template <std::size_t>
struct values_given;

}  // namespace foregone::detail
