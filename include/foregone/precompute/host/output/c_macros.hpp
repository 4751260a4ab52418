/// A macro for each number and string of a row.
#pragma once

#include "../../routes.hpp"
#include "c_files.hpp"
#include "c_rows.hpp"
#include "texts.hpp"

namespace foregone::detail::host {

/// An integer has no cast, so that `#if` takes it.
template <class T>
std::string c_constant(const T& value) {
    std::string text;
    c_dialect<false>::spell_leaf(value, text);
    if constexpr (std::is_floating_point_v<T>) {
        return "((" + c_type_of<T>() + ")" + text + ") /* " + text_of_value(value) + " */";
    } else {
        return text[0] == '-' ? "(" + text + ")" : text;
    }
}

template <class T>
void define_value(c_files& to, const std::string& macro, const std::string& origin, const T& value);

template <class T>
void define_members(c_files& to, const std::string& macro, const std::string& origin,
                    const T& value) {
    for_each_c_member(value, [&](const std::string& name, const auto& member) {
        define_value(to, macro + "_" + name, origin + "." + name, member);
    });
}

template <class T>
void define_value(c_files& to, const std::string& macro, const std::string& origin,
                  const T& value) {
    if constexpr (literal_number<T> || text_value<T>) {
        to.define(macro, origin, c_constant(value));
    } else if constexpr (sequence<T>) {
        for (std::size_t i = 0; i != std::size(value); ++i)
            define_value(to, macro + "_" + std::to_string(i),
                         origin + "[" + std::to_string(i) + "]", value[i]);
    } else {
        define_members(to, macro, origin, value);
    }
}

/// An element of a model's `vars` goes by its label.
template <class Problem, class Row>
void define_row(c_files& to, const std::string& macro, const std::string& origin,
                [[maybe_unused]] const Problem& problem, const Row& row) {
    if constexpr (solved_as_model<Problem>) {
        for_each_value(problem, row, [&](const auto& name, const auto& value) {
            std::string word{name.column};
            if (name.element >= 0) {
                const std::string label = c_word(label_of(name));
                word += "_" + (label.empty() ? std::to_string(name.element) : label);
            }
            define_value(to, macro + "_" + word, origin + "." + full_name_of(name), value);
        });
    } else {
        define_members(to, macro, origin, row);
    }
}

}  // namespace foregone::detail::host
