/// Any value as text, with no heap and no stdio.
#pragma once

#include <string_view>

#include "numbers.hpp"
#include "parts.hpp"

namespace foregone::detail {

constexpr void write_text(auto& put, std::string_view letters) {
    for (const char letter : letters) put(char{letter});
}

/// A bare target may have no `strlen`.
constexpr void write_text(auto& put, const char* letters) {
    while (*letters != '\0') put(char{*letters++});
}

/// With a point before the last `decimals` digits, and no zeros at the end of those.
constexpr void write_digits(auto& put, std::uint64_t number, int decimals = 0) {
    for (; decimals != 0 && number % 10 == 0; --decimals) number /= 10;
    char digits[24]{};
    int count = 0;
    for (; number != 0 || count <= decimals; number /= 10)
        digits[count++] = static_cast<char>('0' + number % 10);
    while (count-- != 0) {
        put(char{digits[count]});
        if (count == decimals && count != 0) put('.');
    }
}

/// Few enough that scaling in doubles leaves them right.
inline constexpr int shown_digits = 10;

/// To so many significant digits, but with all of a whole part of up to 15.
constexpr void write_real(auto& put, double value, int digits = shown_digits) {
    if (value < 0) put('-'), value = -value;
    if (!(value > 0) || value / 2 == value)
        return write_text(put, value == 0 ? "0" : value > 1 ? "inf" : value < 1 ? "0" : "nan");
    int tens = 0;
    double scaled = value;
    for (; scaled >= 10; ++tens) scaled /= 10;
    for (; scaled < 1; --tens) scaled *= 10;
    const bool plain = tens >= -6 && tens < 15;
    const int decimals = !plain ? digits - 1 : digits - 1 > tens ? digits - 1 - tens : 0;
    if (plain) scaled = value;
    for (int k = 0; k != decimals; ++k) scaled *= 10;
    write_digits(put, (static_cast<std::uint64_t>(2 * scaled) + 1) / 2, decimals);
    if (plain) return;
    write_text(put, tens < 0 ? "e-" : "e");
    write_digits(put, static_cast<std::uint64_t>(tens < 0 ? -tens : tens));
}

/// Members and elements go in braces. A value that it cannot look into is a question mark.
template <class T>
constexpr void write_value(auto& put, [[maybe_unused]] const T& value) {
    if constexpr (std::same_as<T, bool>) {
        write_text(put, value ? "true" : "false");
    } else if constexpr (numeric<T> && sizeof(T) <= sizeof(std::uint64_t)) {
        const auto bits = static_cast<std::uint64_t>(+as_number(value));
        const bool negative = std::is_signed_v<decltype(+as_number(value))> && bits > INT64_MAX;
        if (negative) put('-');
        write_digits(put, negative ? 0 - bits : bits);
    } else if constexpr (std::is_convertible_v<T, std::string_view> && !std::is_array_v<T>) {
        if constexpr (std::is_pointer_v<T>)
            if (value == nullptr) return write_text(put, "null");
        write_text(put, value);
    } else if constexpr (has_parts<T>) {
        put('{');
        for_each_part(value, [&put = put, separator = ""](const auto& part) mutable {
            write_text(put, std::exchange(separator, ", "));
            write_value(put, part);
        });
        put('}');
    } else if constexpr (requires { static_cast<double>(value); }) {
        write_real(put, static_cast<double>(value), std::same_as<T, float> ? 7 : shown_digits);
    } else {
        put('?');
    }
}

}  // namespace foregone::detail
