/// A number as the user typed it.
#pragma once

#include <concepts>

#include "wide.hpp"

namespace foregone::detail {

constexpr std::uint64_t common_factor(std::uint64_t a, std::uint64_t b) {
    while (b != 0) {
        const std::uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/// `top / bottom`. A number that these cannot hold has an `exponent` other than 0, and is `top`
/// times that power of `bottom`, which is then 2 or 10.
struct literal {
    enum flaw_kind : std::uint8_t { none, not_finite, too_wide };

    std::uint64_t top;
    std::uint64_t bottom;
    int exponent;
    bool negative;
    flaw_kind flaw;

    [[nodiscard]] constexpr bool is_whole() const { return exponent > 0 || bottom == 1; }

    [[nodiscard]] constexpr wide numerator() const {
        return exponent > 0 ? wide{top, negative} * power(exponent) : wide{top, negative};
    }

    [[nodiscard]] constexpr wide denominator() const {
        return exponent == 0 ? wide{bottom, false} : power(exponent < 0 ? -exponent : 0);
    }

    /// Within 2^-47 of its size.
    [[nodiscard]] constexpr double roughly() const {
        return exponent == 0
                   ? (negative ? -1 : 1) * (static_cast<double>(top) / static_cast<double>(bottom))
                   : numerator().roughly() / denominator().roughly();
    }

    [[nodiscard]] constexpr wide power(int times) const {
        return bottom == 2 ? wide{1}.shifted(times) : power_of_ten(times);
    }

    friend constexpr bool operator==(const literal&, const literal&) = default;
};

constexpr literal literal_of(std::uint64_t top, std::uint64_t bottom, bool negative) {
    const std::uint64_t factor = common_factor(top, bottom);
    return {top / factor, bottom / factor, 0, negative && top != 0, literal::none};
}

template <std::integral Integer>
constexpr literal literal_of(Integer value) {
    const bool negative = value != 0 && !(value > 0);
    const auto bits = static_cast<std::uint64_t>(value);
    if constexpr (sizeof(Integer) > sizeof(bits)) {
        if ((negative ? ~value : value) >> 63 != 0) return {0, 1, 0, false, literal::too_wide};
    }
    return {negative ? 0 - bits : bits, 1, 0, negative, literal::none};
}

}  // namespace foregone::detail
