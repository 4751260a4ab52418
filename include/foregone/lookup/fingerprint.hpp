/// Reduces a key to 32 bits. distinct_keys.hpp looks for a recipe under which no two keys of a
/// table agree.
#pragma once

#include "key_values.hpp"

namespace foregone::detail {

/// Odd numbers whose bits look random. The first is 2^32 over the golden ratio.
constexpr std::uint32_t multiplier(std::uint32_t attempt) {
    std::uint32_t bits = attempt * 0x85EB'CA6BU;
    bits = (bits ^ bits >> 15) * 0xC2B2'AE35U;
    return ((bits ^ bits >> 16) + 0x9E37'79B9U) | 1U;
}

/// Each recipe after the first has another multiplier, and may read more.
struct recipe {
    /// Of a text that is the whole key, it reads the length, the first and the last word, and bit
    /// `k` of this adds the word from byte 4 * `k`.
    std::uint64_t middle_words;
    std::uint32_t attempt;
    bool reads_all;  ///< Of the text.
};

template <recipe How>
struct fingerprinter {
    static constexpr std::uint32_t factor = multiplier(How.attempt);
    /// One multiplication leaves a difference in the top bit as it is, whatever the multiplier.
    static constexpr bool mixes_twice = How.attempt >= 2;

    /// It is 0 for a `hash` of 0, so a small key is its own fingerprint.
    static constexpr std::uint32_t absorb(std::uint32_t hash, std::uint32_t bits) {
        hash *= factor;
        return (mixes_twice ? (hash ^ hash >> 15) * factor : hash << 15 | hash >> 17) + bits;
    }

    template <bool AnyCase, class T>
    static constexpr std::uint32_t add(std::uint32_t hash, const T& value) {
        if constexpr (numeric<T>) {
            const auto low = static_cast<std::uint32_t>(value);
            // With the carry, a small negative number has no high words.
            for (unsigned shift = 32; shift < 8 * sizeof value; shift += 32)
                hash = absorb(hash,
                              static_cast<std::uint32_t>(+as_number(value) >> shift) + (low >> 31));
            return absorb(hash, low);
        } else if constexpr (text_type<T> || std::is_same_v<T, text_span>) {
            const text_span text = span_of(value);
            return add_bytes<AnyCase>(absorb(hash, static_cast<std::uint32_t>(text.size)),
                                      text.data, text.size);
        } else if constexpr (requires { requires flat_array<T> && sizeof(element_in<T>) == 1; }) {
            return add_bytes<false>(hash, std::data(value), std::size(value));
        } else {
            for_each_part(value, [&hash](const auto& part) { hash = add<AnyCase>(hash, part); });
            return hash;
        }
    }

    /// For a text that is the whole key.
    template <bool AnyCase>
    static constexpr std::uint32_t of_text(text_span text) {
        auto hash = static_cast<std::uint32_t>(text.size);
        if (How.reads_all || text.size < word_bytes)
            return add_bytes<AnyCase>(hash, text.data, text.size);
        const std::size_t last = text.size - word_bytes;
        hash = mixes_twice ? absorb(hash, word_at<AnyCase>(text.data))
                           : hash + word_at<AnyCase>(text.data);
        if constexpr (How.middle_words != 0)
            hash = add_middle<AnyCase, How.middle_words>(hash, text.data, last);
        return absorb(hash, word_at<AnyCase>(text.data + last));
    }

private:
    template <bool AnyCase>
    static constexpr std::uint32_t add_bytes(std::uint32_t hash, const auto* bytes,
                                             std::size_t size) {
        if (size < word_bytes) return absorb(hash, short_word<AnyCase>(bytes, size));
        for (std::size_t i = 0; i < size - word_bytes; i += word_bytes)
            hash = absorb(hash, word_at<AnyCase>(bytes + i));
        return absorb(hash, word_at<AnyCase>(bytes + size - word_bytes));
    }

    template <bool AnyCase, std::uint64_t Words>
    static constexpr std::uint32_t add_middle(std::uint32_t hash, const char* bytes,
                                              std::size_t last) {
        constexpr std::size_t offset = word_bytes * FOREGONE_DETAIL_LOWEST_BIT(Words);
        if (offset >= last) return hash;
        hash = absorb(hash, word_at<AnyCase>(bytes + offset));
        if constexpr ((Words & (Words - 1)) != 0)
            return add_middle<AnyCase, Words&(Words - 1)>(hash, bytes, last);
        return hash;
    }
};

}  // namespace foregone::detail
