/// Splits a line of preprocessed C++ into tokens, in a form that does not depend on how a C library
/// spells its macros: `(0xffff)` and `65535` are one token.
#pragma once

#include <cctype>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace foregone::detail::host {

struct token {
    std::string text;
    int line;
    std::size_t begin;  ///< In the whole preprocessed text.
    std::size_t end;
};

inline bool is_in_word(char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || (c & 0x80) != 0;
}

inline bool is_number(std::string_view text) {
    const std::size_t first = text.find_first_not_of('.');
    return first < 2 && std::isdigit(static_cast<unsigned char>(text[first])) != 0;
}

/// The end of the token that begins at `at`.
inline std::size_t end_of_token(std::string_view text, std::size_t at) {
    const auto within = [&] { return at < text.size(); };
    if (is_number(text.substr(at, 2))) {
        for (++at;
             within() && (is_in_word(text[at]) || text[at] == '.' || text[at] == '\'' ||
                          ((text[at] == '+' || text[at] == '-') &&
                           std::string_view{"eEpP"}.find(text[at - 1]) != std::string_view::npos));)
            ++at;
        return at;
    }
    const char first = text[at++];
    if (first == '"' || first == '\'') {
        while (within() && text[at] != first) at += text[at] == '\\' ? 2U : 1U;
        return at + 1;
    }
    while (is_in_word(first) && within() && is_in_word(text[at])) ++at;
    if (text.substr(at - 1, 2) != "R\"") return at;
    const std::string closing =
        ")" + std::string{text.substr(at + 1, text.find('(', at) - at - 1)} + '"';
    return text.find(closing, at) + closing.size();
}

/// An integer literal as its value, its width and its sign, where a `long` has `long_bits`. Any
/// other token stays as it is.
inline std::string in_plain_form(std::string text, int long_bits) {
    if (!is_number(text)) return text;
    std::erase(text, '\'');
    for (char& c : text) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    char* suffix = nullptr;
    const std::uint64_t value = text.starts_with("0b") ? std::strtoull(&text[2], &suffix, 2)
                                                       : std::strtoull(text.c_str(), &suffix, 0);
    const std::string_view letters = suffix;
    if (letters.find_first_not_of("ul") != std::string_view::npos) return text;

    const bool has_u = letters.find('u') != std::string_view::npos;
    const bool may_be_unsigned = has_u || text[0] == '0';
    const std::size_t longs = letters.size() - (has_u ? 1 : 0);
    const int bits = longs == 2 || value > (may_be_unsigned ? UINT32_MAX : INT32_MAX) ? 64
                     : longs == 1                                                     ? long_bits
                                                                                      : 32;
    const bool is_unsigned = has_u || value >> (bits - 1) != 0;
    return std::to_string(value) + (is_unsigned ? " (unsigned, " : " (") + std::to_string(bits) +
           " bits)";
}

/// Adds a token, and drops brackets round a number.
inline void append_token(std::vector<token>& all, token next) {
    const std::size_t size = all.size();
    if (next.text == ")" && size >= 3 && is_number(all[size - 1].text) &&
        all[size - 2].text == "(" && all[size - 3].text != "sizeof") {
        all.erase(all.end() - 2);
    } else {
        all.push_back(std::move(next));
    }
}

}  // namespace foregone::detail::host
