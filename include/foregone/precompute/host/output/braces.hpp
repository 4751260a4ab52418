/// Spells a value as a braced initialiser, in C or in C++.
#pragma once

#include <string>

namespace foregone::detail::host {

/// A `dialect` has `spell_leaf(value, text)` for each type that it writes as one literal. For any
/// other, `for_each_part(value, use)` calls `use(part, the dialect for that part)`, and
/// `extra_braces<T>` says whether the parts lie one level down.
template <class Dialect, class T>
void spell_braced(Dialect& dialect, const T& value, std::string& text) {
    if constexpr (requires { dialect.spell_leaf(value, text); }) {
        dialect.spell_leaf(value, text);
    } else {
        text += Dialect::template extra_braces<T> ? "{{" : "{";
        dialect.for_each_part(value, [&text](const auto& part, auto& inner) {
            spell_braced(inner, part, text);
            text += ',';
        });
        text.back() = '}';
        if (Dialect::template extra_braces<T>) text += '}';
    }
}

}  // namespace foregone::detail::host
