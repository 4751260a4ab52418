/// Integers of up to about a thousand bits, in portable C++.
#pragma once

#include <cstdint>

#include "intrinsics.hpp"

namespace foregone::detail {

/// The widest numerator or denominator of an exact value.
inline constexpr int exact_bits = 512;

/// It has room for a sum of two products of `Bits` each. Its users keep within that.
template <int Bits>
class wide_integer {
public:
    constexpr wide_integer() = default;

    constexpr wide_integer(std::uint64_t magnitude, bool negative)
        : negative_{negative && magnitude != 0} {
        for (; magnitude != 0; magnitude >>= limb_bits)
            limbs_[size_++] = static_cast<std::uint32_t>(magnitude);
    }

    // NOLINTNEXTLINE(google-explicit-constructor): it stands in for an int64_t.
    constexpr wide_integer(std::int64_t value)
        : wide_integer{
              value < 0 ? 0 - static_cast<std::uint64_t>(value) : static_cast<std::uint64_t>(value),
              value < 0} {}

    [[nodiscard]] constexpr int sign() const { return size_ == 0 ? 0 : negative_ ? -1 : 1; }

    /// Of the magnitude.
    [[nodiscard]] constexpr int bits() const {
        return size_ == 0
                   ? 0
                   : limb_bits * (size_ - 1) + FOREGONE_DETAIL_HIGHEST_BIT(limbs_[size_ - 1]) + 1;
    }

    /// The low 64 bits of the magnitude.
    [[nodiscard]] constexpr std::uint64_t magnitude() const {
        return std::uint64_t{limbs_[1]} << limb_bits | limbs_[0];
    }

    /// Within a few units in the last place.
    [[nodiscard]] constexpr double roughly() const {
        double value = 0;
        for (int i = size_; i-- != 0;) value = value * 0x1p32 + limbs_[i];
        return negative_ ? -value : value;
    }

    /// Times 2 to this power.
    [[nodiscard]] constexpr wide_integer shifted(int by) const {
        wide_integer result;
        std::uint64_t carry = 0;
        for (int i = 0; i != size_ + 1; ++i, carry >>= limb_bits) {
            carry |= std::uint64_t{limbs_[i]} << by % limb_bits;
            result.limbs_[i + by / limb_bits] = static_cast<std::uint32_t>(carry);
        }
        return result.finish(size_ + 1 + by / limb_bits, negative_), result;
    }

    constexpr wide_integer operator-() const {
        wide_integer result = *this;
        result.negative_ = !negative_ && size_ != 0;
        return result;
    }

    friend constexpr wide_integer operator+(const wide_integer& a, const wide_integer& b) {
        const bool a_larger = order_magnitudes(a, b) >= 0;
        wide_integer result = a_larger ? a : b;
        result.add_magnitude(a_larger ? b : a, a.negative_ == b.negative_ ? 1 : -1);
        return result;
    }

    friend constexpr wide_integer operator-(const wide_integer& a, const wide_integer& b) {
        return a + -b;
    }

    friend constexpr wide_integer operator*(const wide_integer& a, const wide_integer& b) {
        wide_integer result;
        for (int i = 0; i != a.size_; ++i) {
            std::uint64_t carry = 0;
            for (int j = 0; j != b.size_; ++j, carry >>= limb_bits)
                result.limbs_[i + j] = static_cast<std::uint32_t>(
                    carry += std::uint64_t{a.limbs_[i]} * b.limbs_[j] + result.limbs_[i + j]);
            result.limbs_[i + b.size_] = static_cast<std::uint32_t>(carry);
        }
        return result.finish(a.size_ + b.size_, a.negative_ != b.negative_), result;
    }

    /// In two's complement.
    friend constexpr wide_integer operator&(const wide_integer& a, const wide_integer& b) {
        if (a.negative_) return b - (b & (-a - 1));
        if (b.negative_) return b & a;
        wide_integer result;
        for (int i = 0; i != a.size_; ++i) result.limbs_[i] = a.limbs_[i] & b.limbs_[i];
        return result.finish(a.size_, false), result;
    }

    /// These round towards zero, as the built-in ones do.
    friend constexpr wide_integer operator/(wide_integer a, const wide_integer& b) {
        return a.divide(b);
    }
    friend constexpr wide_integer operator%(wide_integer a, const wide_integer& b) {
        return a.divide(b), a;
    }

    friend constexpr bool operator==(const wide_integer& a, const wide_integer& b) {
        return a.negative_ == b.negative_ && order_magnitudes(a, b) == 0;
    }

    friend constexpr bool operator<(const wide_integer& a, const wide_integer& b) {
        if (a.negative_ != b.negative_) return a.negative_;
        return a.negative_ ? order_magnitudes(b, a) < 0 : order_magnitudes(a, b) < 0;
    }

    /// Returns the quotient, and leaves the remainder.
    constexpr wide_integer divide(const wide_integer& divisor) {
        const bool negative = negative_ != divisor.negative_;
        if (size_ <= 2 && divisor.size_ <= 2) {
            const wide_integer quotient{magnitude() / divisor.magnitude(), negative};
            *this = {magnitude() % divisor.magnitude(), negative_};
            return quotient;
        }
        wide_integer quotient;
        const int size = size_;
        if (divisor.size_ == 1) {
            std::uint64_t rest = 0;
            for (int i = size; i-- != 0; rest %= divisor.limbs_[0])
                rest = rest << limb_bits | limbs_[i],
                quotient.limbs_[i] = static_cast<std::uint32_t>(rest / divisor.limbs_[0]);
            *this = {rest, negative_};
        }
        for (int bit = bits() - divisor.bits(); bit >= 0; --bit) {
            const wide_integer part = divisor.shifted(bit);
            if (order_magnitudes(*this, part) < 0) continue;
            add_magnitude(part, -1);
            quotient.limbs_[bit / limb_bits] |= std::uint32_t{1} << bit % limb_bits;
        }
        return quotient.finish(size, negative), quotient;
    }

private:
    static constexpr int limb_bits = 32;

    static constexpr int order_magnitudes(const wide_integer& a, const wide_integer& b) {
        if (a.size_ != b.size_) return a.size_ - b.size_;
        for (int i = a.size_; i-- != 0;)
            if (a.limbs_[i] != b.limbs_[i]) return a.limbs_[i] < b.limbs_[i] ? -1 : 1;
        return 0;
    }

    /// Adds, or with a `factor` of -1 subtracts, a magnitude that is no larger.
    constexpr void add_magnitude(const wide_integer& other, std::int64_t factor) {
        std::int64_t carry = 0;
        for (int i = 0; i != size_ + 1; ++i, carry >>= limb_bits)
            limbs_[i] = static_cast<std::uint32_t>(carry += limbs_[i] + factor * other.limbs_[i]);
        finish(size_ + 1, negative_);
    }

    constexpr void finish(int size, bool negative) {
        for (size_ = size; size_ != 0 && limbs_[size_ - 1] == 0;) --size_;
        negative_ = negative && size_ != 0;
    }

    std::uint32_t limbs_[2 * Bits / limb_bits + 3]{};  ///< Those past `size_` are 0.
    int size_ = 0;
    bool negative_ = false;
};

using wide = wide_integer<exact_bits>;

constexpr wide power_of_ten(int exponent) {
    wide power = 1;
    for (; exponent >= 9; exponent -= 9) power = power * 1'000'000'000;
    for (; exponent != 0; --exponent) power = power * 10;
    return power;
}

}  // namespace foregone::detail
