/// The bits of a whole number that are known, in two's complement.
#pragma once

#include "../../expressions/operations.hpp"

namespace foregone::detail::solver {

struct known_bits {
    static constexpr bit_set sign = one << 63;

    bit_set zeros;
    bit_set ones;

    /// The leading bits that both ends have in common.
    static constexpr known_bits of(const bounds& x) {
        if (!x.known || !is_exact(x)) return {};
        const auto low = static_cast<bit_set>(static_cast<std::int64_t>(x.low));
        const bit_set differing = low ^ static_cast<bit_set>(static_cast<std::int64_t>(x.high));
        const bit_set fixed =
            differing == 0 ? all_bits : all_bits << FOREGONE_DETAIL_HIGHEST_BIT(differing) << 1;
        return {~low & fixed, low & fixed};
    }

    /// Of the result of `&`, `|` or `^`.
    static constexpr known_bits result(operation op, const known_bits& x, const known_bits& y) {
        if (op == operation::bit_and) return {x.zeros | y.zeros, x.ones & y.ones};
        if (op == operation::bit_or) return {x.zeros & y.zeros, x.ones | y.ones};
        return {(x.zeros & y.zeros) | (x.ones & y.ones), (x.zeros & y.ones) | (x.ones & y.zeros)};
    }

    /// Of one operand, given the result `z` and the other operand `y`.
    static constexpr known_bits operand(operation op, const known_bits& z, const known_bits& y) {
        if (op == operation::bit_and) return {z.zeros & y.ones, z.ones};
        if (op == operation::bit_or) return {z.zeros, z.ones & y.zeros};
        return result(op, z, y);
    }

    /// Moves each end of exact bounds in to a number with these bits. They cross if there is none.
    constexpr void narrow(bounds& x) const {
        const std::int64_t low = least_from(static_cast<std::int64_t>(x.low));
        const std::int64_t high =
            ~known_bits{ones, zeros}.least_from(~static_cast<std::int64_t>(x.high));
        x.low = static_cast<double>(low);
        x.high = static_cast<double>(high);
    }

private:
    /// With the sign bit flipped, numbers order as their bits do. A bit at or above the highest
    /// that is wrong must then rise, and all below it are as low as they can be.
    [[nodiscard]] constexpr std::int64_t least_from(std::int64_t low) const {
        const bit_set from = static_cast<bit_set>(low) ^ sign;
        const bit_set clear = (zeros & ~sign) | (ones & sign);
        const bit_set set = (ones & ~sign) | (zeros & sign);
        const bit_set wrong = (from & clear) | (~from & set);
        if (wrong == 0) return low;
        const bit_set rising = ~from & ~clear & all_bits << FOREGONE_DETAIL_HIGHEST_BIT(wrong);
        if (rising == 0) return INT64_MAX;
        const bit_set lower = (rising & (0 - rising)) - 1;
        return static_cast<std::int64_t>(((from & ~lower) | (lower + 1) | (set & lower)) ^ sign);
    }
};

}  // namespace foregone::detail::solver
