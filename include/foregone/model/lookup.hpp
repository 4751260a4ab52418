/// Finds what a name such as "reload" or "cell[40]" refers to.
///
/// Every single variable and every element of an array has a slot, in the order of declaration.
#pragma once

#include <cstddef>
#include <string_view>

#include "../search/diagnostics.hpp"
#include "name.hpp"

namespace foregone::detail {

/// With `count` 0, something that has no slots.
struct declaration {
    std::string_view label;
    std::size_t count = 0;
    bool is_array = false;
};

/// A run of slots within one declared variable. With `count` 0 the name is unknown.
struct reference {
    std::size_t variable = 0;  ///< Its place in the list of declarations.
    std::size_t slot = 0;
    std::size_t element = 0;  ///< The position of `slot` in its variable.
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
    for (std::size_t v = 0, slot = 0; v != Size; slot += declared[v++].count) {
        const declaration& d = declared[v];
        if (d.count == 0) continue;
        if (wanted == d.label) return {v, slot, 0, d.count, d.is_array};
        if (d.is_array && wanted.starts_with(d.label)) {
            const std::size_t element = subscript_in(wanted.substr(d.label.size()));
            if (element < d.count) return {v, slot + element, element, 1, false};
        }
    }
    return {};
}

template <std::size_t Size>
constexpr reference whole_of(const declaration (&declared)[Size], std::size_t variable) {
    std::size_t slot = 0;
    for (std::size_t v = 0; v != variable; ++v) slot += declared[v].count;
    return {variable, slot, 0, declared[variable].count, declared[variable].is_array};
}

/// The element that has this slot.
template <std::size_t Size>
constexpr reference owner_of(const declaration (&declared)[Size], std::size_t slot) {
    std::size_t v = 0;
    std::size_t element = slot;
    for (; element >= declared[v].count; ++v) element -= declared[v].count;
    return {v, slot, element, 1, false};
}

template <class Name, class Declared>
struct unknown_variable {
    static_assert(never<Name>,
                  "foregone: the model has no variable or element of this name. Check the spelling "
                  "against its var and vars.");
};

}  // namespace foregone::detail
