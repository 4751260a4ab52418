/// Spells a large table of bytes as one string, which a compiler reads several times as fast as
/// numbers in braces. Four bytes make a character, since Clang keeps an object for each.
#pragma once

#include "../../shape.hpp"
#include "../search/route.hpp"

namespace foregone::detail::host {

/// A smaller table costs next to nothing in braces, where a person can read it.
inline constexpr std::size_t least_string_bytes = 16384;

/// No other struct, since a compiler cannot cast to a bit-field.
template <class T>
constexpr bool is_made_of_bytes() {
    if constexpr (sequence<T> || model_row<T> || is_board<T>) {
        return all_parts(spelt_parts<T>(), []<class Part>(std::type_identity<Part> /*one*/) {
            return is_made_of_bytes<Part>();
        });
    } else {
        return sizeof(T) == 1 && literal_number<T>;
    }
}

/// For a little-endian target.
void spell_as_string(const std::vector<route>& rows, const auto& search, std::string& text) {
    constexpr std::size_t bytes_per_line = 1024;
    std::string bytes;
    for (const route& steps : rows) {
        const auto row = search.row(steps);
        bytes.append(reinterpret_cast<const char*>(&row), sizeof row);
    }
    bytes.resize((bytes.size() + 3) / 4 * 4);
    text.reserve(text.size() + 3 * bytes.size());
    for (std::size_t i = 0; i != bytes.size(); i += 4) {
        text += i == 0 ? "U\"\\x" : i % bytes_per_line == 0 ? "\"\nU\"\\x" : "\\x";
        for (std::size_t k = 4; k-- != 0;) {
            const auto byte = static_cast<unsigned char>(bytes[i + k]);
            (text += "0123456789abcdef"[byte / 16]) += "0123456789abcdef"[byte % 16];
        }
    }
    text += '"';
}

}  // namespace foregone::detail::host
