/// A number as the user typed it.
#pragma once

#include <concepts>
#include <cstdint>
#include <limits>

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

/// `top / bottom` times 10 to the power of `tens`, which is 0 unless the others cannot hold it.
struct literal {
    enum flaw_kind : std::uint8_t { none, not_finite, too_wide };

    std::uint64_t top;
    std::uint64_t bottom;
    int tens;
    bool negative;
    flaw_kind flaw;

    [[nodiscard]] constexpr bool is_whole() const { return bottom == 1 && tens >= 0; }

    [[nodiscard]] constexpr wide numerator() const {
        return tens > 0 ? wide{top, negative} * power_of_ten(tens) : wide{top, negative};
    }

    [[nodiscard]] constexpr wide denominator() const {
        return tens < 0 ? wide{bottom, false} * power_of_ten(-tens) : wide{bottom, false};
    }

    /// Within 2^-47 of its size.
    [[nodiscard]] constexpr double roughly() const {
        return (negative ? -1 : 1) *
               (tens == 0 ? static_cast<double>(top) / static_cast<double>(bottom)
                          : (wide{top, false} * power_of_ten(tens > 0 ? tens : 0)).roughly() /
                                denominator().roughly());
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

/// `value`, which is positive, times 10 to the power of `shift`, to the nearest integer, or on a
/// tie the even one.
constexpr std::uint64_t scale_exactly(double value, int shift) {
    int twos = 0;
    for (; value >= 0x1p63; ++twos) value /= 2;
    for (; value < 0x1p62; --twos) value *= 2;
    wide top = wide{static_cast<std::uint64_t>(value), false}.shifted(twos > 0 ? twos : 0);
    wide bottom = wide{1}.shifted(twos < 0 ? -twos : 0);
    (shift > 0 ? top : bottom) =
        (shift > 0 ? top : bottom) * power_of_ten(shift > 0 ? shift : -shift);
    const std::uint64_t below = top.divide(bottom).magnitude();
    return below + (top + top == bottom ? below % 2 : bottom < top + top ? 1 : 0);
}

/// The same, in floating point where that cannot be wrong: powers of ten up to 22 are exact, and a
/// typed decimal comes out far from a half.
constexpr std::uint64_t scale(double value, int shift) {
    constexpr int exact_tens = 22;
    if (shift < -exact_tens || shift > exact_tens) return scale_exactly(value, shift);
    double power = 1;
    for (int i = shift < 0 ? -shift : shift; i != 0; --i) power *= 10;
    const double scaled = shift < 0 ? value / power : value * power;
    const auto below = static_cast<std::uint64_t>(scaled);
    const double rest = scaled - static_cast<double>(below);
    return rest < 0.25 ? below : rest > 0.75 ? below + 1 : scale_exactly(value, shift);
}

/// The significant digits that survive a trip through the type.
inline constexpr int float_digits = 6;
template <std::floating_point Real>
inline constexpr int digits_of = std::same_as<Real, float> ? float_digits : 15;

template <std::floating_point Real>
constexpr literal::flaw_kind flaw_of(Real value) {
    // A comparison that orders a NaN is no constant expression on every compiler.
    if (value != value) return literal::not_finite;  // NOLINT(misc-redundant-expression)
    const long double size = value < 0 ? -value : value;
    if (size > std::numeric_limits<Real>::max()) return literal::not_finite;
    // Within these, its digits and its power of ten fit in `exact_bits`.
    return size > 1e150L || (size < 1e-135L && size != 0) ? literal::too_wide : literal::none;
}

/// `value`, which has no flaw, rounded to so many significant digits.
constexpr literal decimal_of(double value, int digits) {
    const bool negative = value < 0;
    if (negative) value = -value;
    if (value == 0) return {0, 1, 0, false, literal::none};

    int shift = digits - 1;
    for (double rest = value; rest >= 10; rest /= 10) --shift;
    for (double rest = value; rest < 1; rest *= 10) ++shift;
    std::uint64_t top = scale(value, shift);
    // The loops above round, so within a few ulps of a power of ten they may be one digit short.
    if (top == scale(1, digits - 1) && scale(value, shift + 1) < 10 * top)
        top = scale(value, ++shift);

    for (; top % 10 == 0; top /= 10) --shift;
    constexpr std::uint64_t room = UINT64_MAX / 10;
    std::uint64_t bottom = 1;
    for (; shift < 0 && top <= room; ++shift) top *= 10;
    for (; shift > 0 && bottom <= room; --shift) bottom *= 10;
    literal result = literal_of(top, bottom, negative);
    result.tens = -shift;
    return result;
}

template <std::floating_point Real>
constexpr literal literal_of(Real value) {
    if (const literal::flaw_kind flaw = flaw_of(value); flaw != literal::none)
        return {0, 1, 0, false, flaw};
    return decimal_of(static_cast<double>(value), digits_of<Real>);
}

}  // namespace foregone::detail
