/// An exact quotient, for objectives and formulas.
#pragma once

#include <array>
#include <compare>

#include "../../support/errors.hpp"
#include "../../support/numbers.hpp"

namespace foregone {
namespace detail {

namespace algebra {
/// The base of all that formulas are made of. Their operators are found through it, and only so.
struct operand {};
}  // namespace algebra

struct fraction_parts;

}  // namespace detail

/// Orders exactly for any 64-bit numerator and denominator, with no wider arithmetic.
class fraction : public detail::algebra::operand {
public:
    constexpr fraction(detail::integer auto numerator, detail::integer auto denominator)
        : negative_{numerator != 0 && (numerator > 0) != (denominator > 0)},
          top_{magnitude(numerator)},
          bottom_{magnitude(denominator)} {
        if (denominator == 0) {
            detail::misuse("foregone: a fraction's denominator is zero. Add a rule against it.");
        }
    }

    friend constexpr std::weak_ordering operator<=>(const fraction& a, const fraction& b) {
        if (a.negative_ != b.negative_) return b.negative_ <=> a.negative_;
        return a.negative_ ? order(b.top_, b.bottom_, a.top_, a.bottom_)
                           : order(a.top_, a.bottom_, b.top_, b.bottom_);
    }

    friend constexpr bool operator==(const fraction& a, const fraction& b) {
        return std::is_eq(a <=> b);
    }

    friend constexpr std::array<std::uint64_t, 3> fingerprinted(const fraction& f) {
        return {f.negative_ ? 1U : 0U, f.top_, f.bottom_};
    }

private:
    friend detail::fraction_parts;

    static constexpr std::uint64_t magnitude(auto value) {
        if constexpr (sizeof value > sizeof(std::uint64_t)) {
            if (!detail::fits<std::uint64_t>(value) && !detail::fits<std::uint64_t>(-value))
                detail::misuse(
                    "foregone: a fraction takes numbers of up to 64 bits. Use a formula.");
        }
        return value > 0 ? static_cast<std::uint64_t>(value)
                         : 0 - static_cast<std::uint64_t>(value);
    }

    /// Compares a/b with c/d by their continued fractions: whole parts first, and then the
    /// reciprocals of what remains, the other way round.
    static constexpr std::weak_ordering order(std::uint64_t a, std::uint64_t b, std::uint64_t c,
                                              std::uint64_t d) {
        if (a / b != c / d) return a / b <=> c / d;
        if (a % b == 0 || c % d == 0) return a % b <=> c % d;
        return order(d, c % d, b, a % b);
    }

    bool negative_;
    std::uint64_t top_;
    std::uint64_t bottom_;
};

}  // namespace foregone
