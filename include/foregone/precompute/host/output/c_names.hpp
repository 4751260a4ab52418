/// Which names both C99 and C++ can declare.
#pragma once

#include <cctype>

#include "../system/faults.hpp"
#include "literals.hpp"

namespace foregone::detail::host {

/// The keywords of both languages, and what the C output's own headers define.
inline constexpr std::string_view taken_names =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t "
    "char32_t class co_await co_return co_yield compl concept const const_cast consteval constexpr "
    "constinit continue decltype default delete do double dynamic_cast else enum explicit export "
    "extern false float for friend goto if inline int long mutable namespace new noexcept not "
    "not_eq nullptr operator or or_eq private protected public register reinterpret_cast requires "
    "restrict return short signed sizeof static static_assert static_cast struct switch template "
    "this thread_local throw true try typedef typeid typename typeof typeof_unqual union unsigned "
    "using virtual void volatile wchar_t while xor xor_eq NULL NAN INFINITY SIZE_MAX size_t "
    "int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t ";

inline constexpr std::string_view c_signs =
    "0123456789_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// For the end of an identifier. Each run of other signs becomes one `_`, or none at either end.
inline std::string c_word(std::string_view text) {
    std::string word;
    bool gap = false;
    for (const char letter : text) {
        const bool is_sign = c_signs.find(letter) != std::string_view::npos;
        if (is_sign) word.append(gap && !word.empty() ? "_" : "") += letter;
        gap = !is_sign;
    }
    return word;
}

/// A problem's name without its namespaces.
inline std::string c_word_of_problem(std::string_view name) {
    const std::size_t colon = name.rfind(':', name.back() == '>' ? name.find('<') : name.size());
    return c_word(colon == std::string_view::npos ? name : name.substr(colon));
}

inline std::string in_capitals(std::string word) {
    for (char& letter : word) letter = static_cast<char>(std::toupper(letter));
    return word;
}

inline void check_c_name(std::string_view name) {
    if (name.empty() || name.find_first_not_of(c_signs) != std::string_view::npos || name[0] <= '9')
        fail("C_OUTPUT needs names that are C identifiers, and " + string_literal(name) +
             " is none. Rename it with letters, digits and _, and begin with a letter.");
    if (taken_names.find(std::string{" "}.append(name) + ' ') != std::string_view::npos)
        fail("C_OUTPUT cannot use the name " + string_literal(name) +
             ", which C or C++ has taken. Rename it.");
}

}  // namespace foregone::detail::host
