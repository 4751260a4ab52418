/// Finds what a name such as "reload" or "cell[40]" refers to.
///
/// The variables are numbered in the order of declaration, with one for each element of an array.
#pragma once

#include "../../problem/diagnostics.hpp"
#include "../../support/name.hpp"

namespace foregone::detail {

/// With `count` 0, something that has no variables.
struct declaration {
    std::string_view label;
    std::size_t count = 0;
    bool is_array = false;
};

/// A run of variables within one declaration. With `count` 0 the name is unknown.
struct reference {
    std::size_t position = 0;  ///< Its place in the list of declarations.
    std::size_t variable = 0;
    std::size_t element = 0;  ///< The position of `variable` in its array.
    std::size_t count = 0;
    bool is_array = false;
};

/// The number in "[12]", or a huge one for any other text.
constexpr std::size_t subscript_in(std::string_view rest) {
    constexpr auto invalid = static_cast<std::size_t>(-1);
    if (rest.size() < 3 || rest.size() > 8 || rest.front() != '[' || rest.back() != ']')
        return invalid;
    std::size_t number = 0;
    for (const char digit : rest.substr(1, rest.size() - 2)) {
        if (digit < '0' || digit > '9') return invalid;
        number = 10 * number + static_cast<std::size_t>(digit - '0');
    }
    return number;
}

template <std::size_t Size>
constexpr reference look_up(const declaration (&declared)[Size], std::string_view wanted) {
    for (std::size_t v = 0, variable = 0; v != Size; variable += declared[v++].count) {
        const declaration& d = declared[v];
        if (d.count == 0) continue;
        if (wanted == d.label) return {v, variable, 0, d.count, d.is_array};
        if (d.is_array && wanted.starts_with(d.label)) {
            const std::size_t element = subscript_in(wanted.substr(d.label.size()));
            if (element < d.count) return {v, variable + element, element, 1, false};
        }
    }
    return {};
}

template <std::size_t Size>
constexpr reference whole_of(const declaration (&declared)[Size], std::size_t position) {
    std::size_t variable = 0;
    for (std::size_t v = 0; v != position; ++v) variable += declared[v].count;
    return {position, variable, 0, declared[position].count, declared[position].is_array};
}

/// The declaration and the element that a variable is.
template <std::size_t Size>
constexpr reference owner_of(const declaration (&declared)[Size], std::size_t variable) {
    std::size_t v = 0;
    std::size_t element = variable;
    for (; element >= declared[v].count; ++v) element -= declared[v].count;
    return {v, variable, element, 1, false};
}

template <class Name, class Declared>
struct unknown_variable {
    static_assert(never<Name>,
                  "foregone: the model has no variable or element of this name. Check the spelling "
                  "against its var and vars.");
};

}  // namespace foregone::detail
