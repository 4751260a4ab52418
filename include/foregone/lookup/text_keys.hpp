/// Keys that are text. They are read four bytes at a time, and never past their end.
#pragma once

#include <concepts>
#include <cstdint>

#include "../support/compare.hpp"

namespace foregone::detail {

template <class T>
concept char_array = (std::is_array_v<T> || is_std_array<T>) &&
                     std::same_as<std::remove_cvref_t<decltype(std::declval<T&>()[0])>, char>;

template <class T>
concept text_type = c_string<T> || char_array<T> || requires(const T& text) {
    { text.data() } -> std::convertible_to<const char*>;
    { text.size() } -> std::convertible_to<std::size_t>;
};

struct text_span {
    const char* data;
    std::size_t size;
};

/// Under its sanitizer, GCC cannot tell while compiling that an address is not null.
constexpr bool is_null(const auto* address) {
    return (!std::is_constant_evaluated() || __builtin_constant_p(address == nullptr)) &&
           address == nullptr;
}

/// An array of characters ends at its first 0, if it has one.
template <text_type T>
constexpr text_span span_of(const T& text) {
    std::size_t size = 0;
    if constexpr (c_string<T>) {
        while (text[size] != '\0') ++size;
        return {text, size};
    } else if constexpr (char_array<T>) {
        const char* const data = std::data(text);
        while (size != std::size(text) && data[size] != '\0') ++size;
        return {data, size};
    } else {
        return {text.data(), text.size()};
    }
}

constexpr text_span span_of(text_span text) { return text; }

inline constexpr std::size_t word_bytes = 4;

/// Makes each of four ASCII capitals a small letter.
constexpr std::uint32_t in_small_letters(std::uint32_t letters) {
    constexpr std::uint32_t each = 0x0101'0101;
    const std::uint32_t ascii = letters & 0x7F * each;
    // The top bit of a byte says that it has passed 'A' - 1, or 'Z'.
    const std::uint32_t capitals =
        ((ascii + (0x80 - 'A') * each) ^ (ascii + (0x7F - 'Z') * each)) & ~letters & 0x80 * each;
    return letters | capitals >> 2;
}

/// The first byte is the lowest on every target. Optimisers make one load of this, where the core
/// has one.
template <bool AnyCase, class Byte>
constexpr std::uint32_t word_at(const Byte* at) {
    const std::uint32_t bytes = std::uint32_t{static_cast<unsigned char>(at[0])} |
                                std::uint32_t{static_cast<unsigned char>(at[1])} << 8 |
                                std::uint32_t{static_cast<unsigned char>(at[2])} << 16 |
                                std::uint32_t{static_cast<unsigned char>(at[3])} << 24;
    return AnyCase ? in_small_letters(bytes) : bytes;
}

/// All the bytes of a text that is shorter than a word.
template <bool AnyCase, class Byte>
constexpr std::uint32_t short_word(const Byte* at, std::size_t size) {
    if (size == 0) return 0;
    const std::uint32_t bytes = std::uint32_t{static_cast<unsigned char>(at[0])} |
                                std::uint32_t{static_cast<unsigned char>(at[size / 2])} << 8 |
                                std::uint32_t{static_cast<unsigned char>(at[size - 1])} << 16;
    return AnyCase ? in_small_letters(bytes) : bytes;
}

/// The last word may overlap the one before it.
template <bool AnyCase>
constexpr bool are_same_text(text_span a, text_span b) {
    if (a.size != b.size) return false;
    if (b.size < word_bytes)
        return short_word<AnyCase>(a.data, b.size) == short_word<AnyCase>(b.data, b.size);
    const std::size_t last = b.size - word_bytes;
    for (std::size_t i = 0; i < last; i += word_bytes)
        if (word_at<AnyCase>(a.data + i) != word_at<AnyCase>(b.data + i)) return false;
    return word_at<AnyCase>(a.data + last) == word_at<AnyCase>(b.data + last);
}

/// How many bytes two texts have in common at their start.
template <bool AnyCase>
constexpr std::size_t common_prefix(text_span a, text_span b) {
    const std::size_t size = a.size < b.size ? a.size : b.size;
    std::size_t i = 0;
    while (i != size &&
           (a.data[i] == b.data[i] ||
            (AnyCase && short_word<true>(a.data + i, 1) == short_word<true>(b.data + i, 1))))
        ++i;
    return i;
}

/// By unsigned bytes, as `strcmp` does.
template <bool AnyCase>
constexpr int order_texts(text_span a, text_span b) {
    const std::size_t i = common_prefix<AnyCase>(a, b);
    if (i == a.size || i == b.size) return a.size < b.size ? -1 : a.size > b.size ? 1 : 0;
    return short_word<AnyCase>(a.data + i, 1) < short_word<AnyCase>(b.data + i, 1) ? -1 : 1;
}

}  // namespace foregone::detail
