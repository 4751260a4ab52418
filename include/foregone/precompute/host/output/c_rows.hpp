/// A row as a C struct: its declaration, and its value.
#pragma once

#include "../../../support/digest.hpp"
#include "../search/route.hpp"
#include "braces.hpp"
#include "c_names.hpp"

namespace foregone::detail::host {

template <class T>
struct not_in_c {
    static_assert(never<T>,
                  "foregone: C_OUTPUT writes numbers, enums, strings, arrays, tuples, and plain "
                  "structs of up to 8 of those. Change the row, or drop C_OUTPUT.");
};

/// Calls `use(name, member)`. C++ knows no names but those of a model's columns.
template <class T>
void for_each_c_member(const T& value, const auto& use) {
    if constexpr (model_row<T>) {
        for_each_column(value, [&use](std::string_view name, const auto& column) {
            use(std::string{name}, column);
        });
    } else if constexpr (is_board<T>) {
        use("columns", value.columns);
    } else if constexpr (sequence<T> || literal_number<T> || text_value<T>) {
        use(sequence<T> ? "values" : "value", value);
    } else if constexpr (tuple_like<T> || plain_struct<T>) {
        for_each_part(value, [&use, index = 0](const auto& member) mutable {
            use("member_" + std::to_string(index++), member);
        });
    } else {
        using error [[maybe_unused]] = raised<sizeof(not_in_c<T>)>;
    }
}

template <class T>
std::string c_type_of() {
    if constexpr (text_value<T>) {
        return "const char*";
    } else if constexpr (std::is_floating_point_v<T>) {
        return std::is_same_v<T, float> ? "float" : "double";
    } else if constexpr (std::is_same_v<decltype(as_number(T{})), bool>) {
        return "bool";
    } else {
        return (std::is_signed_v<decltype(as_number(T{}))> ? "int" : "uint") +
               std::to_string(8 * sizeof(T)) + "_t";
    }
}

/// Declares the members of a struct. A `Dialect` has `for_each_member(value, use)`, and
/// `type_of<T>()` for each type that is neither an array nor a struct.
template <class Dialect>
std::string c_members(const auto& value, const std::string& indent);

template <class Dialect, class T>
std::string c_declaration(const T& value, const std::string& name, const std::string& indent) {
    if constexpr (literal_number<T> || text_value<T>) {
        return indent + Dialect::template type_of<T>() + " " + name + ";\n";
    } else if constexpr (sequence<T>) {
        return c_declaration<Dialect>(value[0], name + "[" + std::to_string(std::size(value)) + "]",
                                      indent);
    } else {
        return indent + "struct {\n" + c_members<Dialect>(value, indent + "    ") + indent + "} " +
               name + ";\n";
    }
}

template <class Dialect>
std::string c_members(const auto& value, const std::string& indent) {
    std::string text;
    Dialect::for_each_member(value, [&](const std::string& name, const auto& member) {
        check_c_name(name);
        text += c_declaration<Dialect>(member, name, indent);
    });
    return text;
}

/// For `spell_braced`. A row is a struct even if it is one number or an array.
template <bool IsRow>
struct c_dialect {
    template <class T>
    static constexpr bool extra_braces = false;

    std::string* named;  ///< The text, if members get their designators.

    template <class T>
    static constexpr auto type_of = c_type_of<T>;
    static void for_each_member(const auto& row, const auto& use) { for_each_c_member(row, use); }

    template <class T>
        requires(!IsRow && (literal_number<T> || text_value<T>))
    static void spell_leaf(const T& value, std::string& text) {
        if constexpr (literal_number<T>) {
            spell_number(value, text);
        } else if constexpr (c_string<T>) {
            text += value == nullptr ? "NULL" : string_literal(value);
        } else {
            text += string_literal(value);
        }
    }

    template <class T>
    void for_each_part(const T& value, const auto& use) const {
        const c_dialect<false> inner{named};
        if constexpr (!IsRow && sequence<T>) {
            for (const auto& element : value) {
                if (named != nullptr && !literal_number<std::remove_cvref_t<decltype(element)>>)
                    *named += "\n    ";
                use(element, inner);
            }
        } else {
            for_each_c_member(value, [&](const std::string& name, const auto& member) {
                if (named != nullptr)
                    named->append(named->back() == '{' ? "." : " .").append(name) += " = ";
                use(member, inner);
            });
        }
    }
};

template <class T>
void spell_c_struct(const T& value, bool named, std::string& text) {
    const c_dialect<true> row{named ? &text : nullptr};
    spell_braced(row, value, text);
}

}  // namespace foregone::detail::host
