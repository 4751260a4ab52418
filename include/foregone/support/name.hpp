/// Names as template arguments, and how they are put into an error.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <string_view>
#include <utility>

#include "errors.hpp"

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

template <std::size_t Size>
text(const char (&)[Size]) -> text<Size>;

template <std::size_t Length>
constexpr text<Length + 1> text_of(std::string_view source) {
    text<Length + 1> copy;
    for (std::size_t i = 0; i != Length; ++i) copy.chars[i] = source[i];
    copy.chars[Length] = '\0';  // Clang 23 prints numbers unless the terminator was written.
    return copy;
}

/// A label is a string, or an array of words that get a space between them.
constexpr std::size_t text_size(std::string_view words) { return words.size(); }

template <std::convertible_to<std::string_view> Word, std::size_t Count>
    requires(Count != 0)
constexpr std::size_t text_size(const std::array<Word, Count>& words) {
    std::size_t size = Count - 1;
    for (const std::string_view one : words) size += one.size();
    return size;
}

template <std::size_t Length, class Word, std::size_t Count>
constexpr text<Length + 1> text_of(const std::array<Word, Count>& words) {
    text<Length + 1> joined;
    char* to = joined.chars;
    for (const std::string_view one : words) {
        for (const char letter : one) *to++ = letter;
        *to++ = ' ';
    }
    joined.chars[Length] = '\0';
    return joined;
}

template <text...>
struct name_list {};

/// FNV-1a. Comparing these first keeps a search through hundreds of names within one evaluation.
constexpr std::uint32_t hash_of(const char* name) {
    std::uint32_t hash = 0x811C'9DC5;
    for (; *name != '\0'; ++name) hash = (hash ^ static_cast<unsigned char>(*name)) * 0x0100'0193U;
    return hash;
}

template <text Name>
inline constexpr std::uint32_t name_hash = hash_of(Name.chars);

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

}  // namespace foregone::detail
