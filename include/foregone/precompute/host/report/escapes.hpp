/// A user's text, such that Markdown and SVG show it as it is.
#pragma once

#include <cctype>
#include <cstddef>
#include <cstdio>
#include <string>
#include <string_view>

namespace foregone::detail::host {

/// The length of the first character, or 0 if that is a control, no UTF-8 or not allowed in XML.
inline std::size_t first_character(std::string_view text) {
    const auto byte = [text](std::size_t i) -> char32_t {
        return i < text.size() ? static_cast<unsigned char>(text[i]) : 0U;
    };
    if (byte(0) < 0x80) return byte(0) >= ' ' && byte(0) != 0x7F ? 1 : 0;
    const std::size_t size = byte(0) >= 0xF0 ? 4 : byte(0) >= 0xE0 ? 3 : 2;
    char32_t code = byte(0) & 0x7FU >> size;
    for (std::size_t i = 1; i != size; ++i) {
        if (byte(i) >> 6 != 2) return 0;
        code = code << 6 | (byte(i) & 0x3F);
    }
    constexpr char32_t least[] = {0, 0, 0xA0, 0x800, 0x10000};
    const bool is_barred =
        (code >= 0xD800 && code < 0xE000) || code / 2 == 0xFFFE / 2 || code > 0x10FFFF;
    return byte(0) < 0xC0 || byte(0) > 0xF7 || code < least[size] || is_barred ? 0 : size;
}

/// A byte that cannot be shown becomes `\xNN`.
inline std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const std::size_t size = first_character(text);
        char hex[8];
        std::snprintf(hex, sizeof hex, "\\x%02X", static_cast<unsigned char>(text[0]));
        shown += size == 0 ? hex : text.substr(0, size);
        text.remove_prefix(size == 0 ? 1 : size);
    }
    return shown;
}

inline std::string entity_of(char letter) { return "&#" + std::to_string(letter) + ';'; }

inline std::string in_xml(std::string_view text) {
    std::string escaped;
    for (const char letter : printable(text))
        escaped += std::string_view{"<>&\"'"}.find(letter) == std::string_view::npos
                       ? std::string{letter}
                       : entity_of(letter);
    return escaped;
}

/// Not for the start of a line. Brackets stay, since a link needs a parenthesis after them.
inline std::string in_markdown(std::string_view text) {
    const std::string plain = printable(text);
    const auto is_in_word = [&plain](std::size_t i) {
        return i < plain.size() && std::isalnum(static_cast<unsigned char>(plain[i])) != 0;
    };
    std::string escaped;
    for (std::size_t i = 0; i != plain.size(); ++i) {
        const char letter = plain[i];
        const bool is_markup =
            std::string_view{"\\`*~$#|<>&@"}.find(letter) != std::string_view::npos ||
            (letter == '_' && !(is_in_word(i - 1) && is_in_word(i + 1))) ||
            (letter == '(' && escaped.ends_with(']')) || (letter == '[' && plain[i + 1] == '^') ||
            (letter == ':' && plain[i + 1] != ' ' && plain[i + 1] != ':' &&
             !escaped.ends_with(':')) ||
            (letter == '.' && escaped.ends_with("www"));
        // Some readers of Markdown take a backslash before these as itself.
        const bool needs_entity =
            std::string_view{"\\~$|<>&@:"}.find(letter) != std::string_view::npos;
        escaped += !is_markup     ? std::string{letter}
                   : needs_entity ? entity_of(letter)
                                  : std::string{'\\', letter};
    }
    return escaped;
}

/// For a label of a diagram. Mermaid writes an entity with no ampersand.
inline std::string in_mermaid(std::string_view text) {
    std::string escaped;
    for (const char letter : printable(text))
        escaped += std::ispunct(static_cast<unsigned char>(letter)) == 0 || letter == '_' ||
                           letter == '=' || letter == ',' || letter == '.'
                       ? std::string{letter}
                       : entity_of(letter).substr(1);
    return escaped;
}

/// A file's name as the target of a link.
inline std::string in_link(std::string_view name) {
    std::string escaped;
    for (const char letter : name) {
        char hex[8];
        std::snprintf(hex, sizeof hex, "%%%02X", static_cast<unsigned char>(letter));
        const bool is_plain = std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
                              std::string_view{"-_."}.find(letter) != std::string_view::npos;
        escaped += is_plain ? std::string{letter} : hex;
    }
    return escaped;
}

}  // namespace foregone::detail::host
