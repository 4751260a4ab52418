/// Numbers and strings as both C99 and C++ read them.
#pragma once

#include <cstdio>
#include <string>
#include <string_view>

#include "../../shape.hpp"

namespace foregone::detail::host {

/// A value that is not finite needs <math.h>.
template <literal_number T>
std::string number_literal(T value) {
    if constexpr (std::is_floating_point_v<T>) {
        if (__builtin_isnan(value)) return "NAN";
        if (__builtin_isinf(value)) return value < 0 ? "-INFINITY" : "INFINITY";
        // With no suffix, -fsingle-precision-constant would make it a float.
        char exact[32];
        std::snprintf(exact, sizeof exact, std::is_same_v<T, float> ? "%aF" : "%aL",
                      static_cast<double>(value));
        return exact;
    } else if constexpr (std::is_signed_v<decltype(as_number(value))>) {
        const auto number = static_cast<std::int64_t>(+as_number(value));
        return number == INT64_MIN ? "(-9223372036854775807-1)" : std::to_string(number);
    } else {
        const auto number = static_cast<std::uint64_t>(value);
        return number > INT64_MAX ? std::to_string(number) + 'u' : std::to_string(number);
    }
}

/// Appends it. Most numbers of a large table are short, and need no string of their own.
template <literal_number T>
void spell_number(T value, std::string& text) {
    if constexpr (numeric<T>) {
        if (const auto number = static_cast<std::uint64_t>(+as_number(value)); number < 100) {
            if (number >= 10) text += static_cast<char>('0' + number / 10);
            text += static_cast<char>('0' + number % 10);
            return;
        }
    }
    text += number_literal(value);
}

/// Question marks are escaped too, since two may begin a trigraph.
inline std::string string_literal(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        if (letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\' && letter != '?') {
            quoted += letter;
        } else {
            char octal[8];
            std::snprintf(octal, sizeof octal, "\\%03o", static_cast<unsigned char>(letter));
            quoted += octal;
        }
    }
    return quoted + '"';
}

inline bool needs_math(std::string_view source) {
    return source.find("NAN") != std::string_view::npos ||
           source.find("INFINITY") != std::string_view::npos;
}

}  // namespace foregone::detail::host
