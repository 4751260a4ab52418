/// Reads a floating-point number as the number that was meant: `0.1` as one tenth, and `1.0f /
/// 32768` as that very fraction.
#pragma once

#include <limits>

#include "literal.hpp"

namespace foregone::detail {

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

struct precision {
    int bits;
    int digits;  ///< The significant decimal digits that survive a trip through the type.
    /// The most significant bits of a binary fraction that is taken exactly. A rounded result, such
    /// as 1.0 / 3, seldom has so few.
    int short_bits;
};

inline constexpr precision float_precision{24, 6, 16};
inline constexpr precision double_precision{53, 15, 40};

template <std::floating_point Real>
constexpr literal::flaw_kind flaw_of(Real value) {
    // A comparison that orders a NaN is no constant expression on every compiler.
    if (value != value) return literal::not_finite;  // NOLINT(misc-redundant-expression)
    const long double size = value < 0 ? -value : value;
    if (size > std::numeric_limits<Real>::max()) return literal::not_finite;
    // Within these, its digits and its power of ten fit in `exact_bits`.
    return size > 1e150L || (size < 1e-135L && size != 0) ? literal::too_wide : literal::none;
}

/// `digits` times a power of `base`, which is 2 or 10.
struct scaled_digits {
    std::uint64_t digits;
    std::uint64_t base;
    int exponent;

    [[nodiscard]] constexpr int bits() const { return FOREGONE_DETAIL_HIGHEST_BIT(digits) + 1; }

    [[nodiscard]] constexpr literal as_literal(bool negative) const {
        std::uint64_t top = digits;
        std::uint64_t bottom = 1;
        int rest = exponent;
        for (; rest > 0 && top <= UINT64_MAX / base; --rest) top *= base;
        for (; rest < 0 && bottom <= UINT64_MAX / base; ++rest) bottom *= base;
        return rest == 0 ? literal_of(top, bottom, negative)
                         : literal{digits, base, exponent, negative, literal::none};
    }
};

/// A positive `value`, rounded to so many significant digits.
constexpr scaled_digits in_decimal(double value, int digits) {
    int shift = digits - 1;
    for (double rest = value; rest >= 10; rest /= 10) --shift;
    for (double rest = value; rest < 1; rest *= 10) ++shift;
    std::uint64_t top = scale(value, shift);
    // The loops above round, so within a few ulps of a power of ten they may be one digit short.
    if (top == scale(1, digits - 1) && scale(value, shift + 1) < 10 * top)
        top = scale(value, ++shift);
    for (; top % 10 == 0; top /= 10) --shift;
    return {top, 10, -shift};
}

/// A positive `value`, exactly.
constexpr scaled_digits in_binary(double value) {
    constexpr int step = 11;  // It takes any 53 bits from below 2^53 to below 2^64.
    int exponent = 0;
    for (; value >= 0x1p64L; exponent += step) value /= 1 << step;
    for (; value < 0x1p53L; exponent -= step) value *= 1 << step;
    const auto digits = static_cast<std::uint64_t>(value);
    return {digits >> FOREGONE_DETAIL_LOWEST_BIT(digits), 2,
            exponent + FOREGONE_DETAIL_LOWEST_BIT(digits)};
}

/// Whether typing `decimal` gives `stored`: they are within half a unit of the type's last place.
constexpr bool rounds_to(const literal& decimal, const scaled_digits& stored,
                         const precision& type) {
    const int spare = type.bits + 1 - stored.bits();
    const int half_unit = stored.exponent - spare;
    const wide bottom = decimal.denominator().shifted(half_unit > 0 ? half_unit : 0);
    const wide gap = decimal.numerator().shifted(half_unit < 0 ? -half_unit : 0) -
                     wide{stored.digits << spare, false} * bottom;
    return !(bottom < gap * gap.sign());
}

/// `value` has no flaw. A whole number or a short binary fraction is exact, unless a shorter
/// decimal gives the same bits, as `868.3e6f` does. Any other is rounded to the digits of its type.
constexpr literal literal_of(long double value, const precision& type) {
    const bool negative = value < 0;
    if (negative) value = -value;
    // Only a long double can be a whole number that no double holds.
    if (value < 0x1p64L && (value < static_cast<long double>(std::uint64_t{1} << type.bits) ||
                            static_cast<double>(value) != value))
        if (const auto whole = static_cast<std::uint64_t>(value);
            static_cast<long double>(whole) == value)
            return {whole, 1, 0, negative, literal::none};

    const scaled_digits binary = in_binary(static_cast<double>(value));
    const scaled_digits decimal = in_decimal(static_cast<double>(value), type.digits);
    const bool exact =
        (binary.exponent >= 0 || binary.bits() <= type.short_bits) &&
        (binary.bits() <= decimal.bits() || !rounds_to(decimal.as_literal(false), binary, type));
    return (exact ? binary : decimal).as_literal(negative);
}

template <std::floating_point Real>
constexpr literal literal_of(Real value) {
    if (const literal::flaw_kind flaw = flaw_of(value); flaw != literal::none)
        return {0, 1, 0, false, flaw};
    return literal_of(value, std::same_as<Real, float> ? float_precision : double_precision);
}

}  // namespace foregone::detail
