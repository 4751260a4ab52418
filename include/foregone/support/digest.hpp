/// A hash of values that is the same on every target: it reads numbers and text, and no bytes.
#pragma once

#include <string_view>

#include "compare.hpp"
#include "numbers.hpp"

namespace foregone::detail {

template <class T>
concept text_value = c_string<T> || std::is_same_v<T, std::string_view>;

constexpr std::uint64_t mixed(std::uint64_t hash, std::uint64_t more) {
    constexpr std::uint64_t odd_mixer = 0x9E37'79B9'7F4A'7C15;
    return (hash ^ hash >> 29) * odd_mixer + more;
}

/// How members nest makes no difference, which matters since a model's row nests its columns by
/// their alignments. One of our classes shows what it holds through a friend `fingerprinted`.
struct digest {
    std::uint64_t hash = 1;
    /// False once it has met what it cannot read: private members, a union, or a pointer.
    bool is_complete = true;
    bool follows_c_strings = true;  ///< The text behind a constant pointer need not be a constant.

    template <class T>
    constexpr void add([[maybe_unused]] const T& value) {
        if constexpr (numeric<T>) {
            // A plain char is signed on some targets only.
            hash =
                mixed(hash, static_cast<std::conditional_t<std::is_same_v<T, char>, unsigned char,
                                                           std::uint64_t>>(value));
            if constexpr (sizeof value > sizeof hash)
                add(static_cast<std::uint64_t>(as_number(value) >> 64));
        } else if constexpr (std::is_floating_point_v<T>) {
            add_real(
                static_cast<std::conditional_t<std::is_same_v<T, float>, float, double>>(value));
        } else if constexpr (c_string<T>) {
            if (value != nullptr && follows_c_strings) add(std::string_view{value});
        } else if constexpr (requires { fingerprinted(value); }) {
            add(fingerprinted(value));
        } else if constexpr (std::is_array_v<T> || is_std_array<T> || text_value<T>) {
            for (const auto& element : value) add(element);
            add(std::size(value));
        } else if constexpr (has_members<T>) {
            for_each_part(value, [this](const auto& part) { this->add(part); });
        } else {
            is_complete = is_complete && std::is_empty_v<T>;
        }
    }

private:
    /// NaNs differ in their bits, and so do the two zeros.
    template <std::floating_point Real>
    constexpr void add_real(Real value) {
        using bits = std::conditional_t<sizeof value == sizeof hash, std::uint64_t, std::uint32_t>;
        // NOLINTNEXTLINE(misc-redundant-expression)
        add(value == value && value != 0 ? __builtin_bit_cast(bits, value) : 0);
    }
};

}  // namespace foregone::detail
