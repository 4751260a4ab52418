/// Names as template arguments, and how they are put into an error.
#pragma once

#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

#include "../search/compiler.hpp"
#include "../search/diagnostics.hpp"

namespace foregone::detail {

template <std::size_t Size>
struct text {
    char chars[Size]{};

    constexpr text() = default;

    // NOLINTNEXTLINE(google-explicit-constructor): it is written as a string literal.
    constexpr text(const char (&literal)[Size]) {
        for (std::size_t i = 0; i != Size; ++i) chars[i] = literal[i];
    }

    [[nodiscard]] constexpr std::string_view view() const { return {chars, Size - 1}; }
};

template <std::size_t Length>
constexpr text<Length + 1> text_of(std::string_view source) {
    text<Length + 1> copy;
    for (std::size_t i = 0; i != Length; ++i) copy.chars[i] = source[i];
    copy.chars[Length] = '\0';  // Clang 23 prints numbers unless the terminator was written.
    return copy;
}

template <text...>
struct name_list {};

// Clang 14 prints a string template argument as numbers, but it prints a `char` as a character.
// Later versions print the string, and cut it short unless it comes in pieces.
#if defined(__clang__) && __clang_major__ < 15
inline constexpr bool prints_string_arguments = false;
inline constexpr std::size_t piece_length = 1;

template <char...>
struct name;

template <text Whole, std::size_t... Piece>
name<Whole.chars[Piece]...>* spell(std::index_sequence<Piece...>);
#else
inline constexpr bool prints_string_arguments = true;
inline constexpr std::size_t piece_length = 32;

template <text...>
struct name;

template <text Whole, std::size_t Piece>
inline constexpr std::string_view piece_of =
    Whole.view().substr(Piece * piece_length, piece_length);

template <text Whole, std::size_t... Piece>
name<text_of<piece_of<Whole, Piece>.size()>(piece_of<Whole, Piece>)...>* spell(
    std::index_sequence<Piece...>);
#endif

/// A type that the compiler prints legibly.
template <text Whole>
using shown = std::remove_pointer_t<decltype(spell<Whole>(
    std::make_index_sequence<(Whole.view().size() + piece_length - 1) / piece_length>{}))>;

template <class...>
struct rules;
template <class...>
struct variables;

/// `List<shown<name>...>` for a constant array of names.
template <template <class...> class List, const auto& Names, std::size_t... Index>
List<shown<text_of<Names[Index].size()>(Names[Index])>...>* list_names(
    std::index_sequence<Index...>);

template <template <class...> class List, const auto& Names>
using shown_list = std::remove_pointer_t<decltype(list_names<List, Names>(
    std::make_index_sequence<Names.size()>{}))>;

template <const auto& Names, class Reason, class Error,
          class = std::make_index_sequence<Names.size()>>
struct rules_as_arguments;

template <const auto& Names, class Reason, class Error, std::size_t... Index>
struct rules_as_arguments<Names, Reason, Error, std::index_sequence<Index...>> {
    static_assert(Reason::rules(Names[Index].data()...));
};

/// `Error`, which names these rules. Clang 14 gets them as the arguments of `Reason::rules`, a call
/// that fails, because there it does print a string literal.
template <const auto& Names, class Reason, class Error>
using with_rules =
    std::conditional_t<prints_string_arguments, Error, rules_as_arguments<Names, Reason, Error>>;

}  // namespace foregone::detail
