/// A sum of whole multiples of symbols, plus a constant, in exact arithmetic. Each symbol stands
/// for a whole number.
#pragma once

#include "../../support/literal.hpp"
#include "../kernel/flat_model.hpp"

namespace foregone::detail::solver {

#if defined(__SIZEOF_INT128__) && !defined(FOREGONE_DETAIL_PORTABLE)

__extension__ using coefficient = __int128;
/// What the meter counts for one step on a coefficient.
inline constexpr std::int64_t coefficient_cost = 12;

constexpr double roughly(coefficient x) { return static_cast<double>(x); }
constexpr coefficient coefficient_of(std::uint64_t magnitude) { return magnitude; }
constexpr std::uint64_t low_word(coefficient x) {
    return static_cast<std::uint64_t>(x < 0 ? -x : x);
}

#else

using coefficient = wide_integer<64>;
inline constexpr std::int64_t coefficient_cost = 72;

constexpr double roughly(const coefficient& x) { return x.roughly(); }
constexpr coefficient coefficient_of(std::uint64_t magnitude) { return {magnitude, false}; }
constexpr std::uint64_t low_word(const coefficient& x) { return x.magnitude(); }

#endif

/// It is not negative.
constexpr coefficient common_divisor(coefficient a, coefficient b) {
    for (constexpr double word = 0x1p63L;
         roughly(a) * roughly(a) + roughly(b) * roughly(b) > word * word;) {
        if (b == 0) return a < 0 ? -a : a;
        const coefficient rest = a % b;
        a = b, b = rest;
    }
    return coefficient_of(common_factor(low_word(a), low_word(b)));
}

/// Rounds down. The divisor is positive.
constexpr coefficient floor_quotient(const coefficient& x, const coefficient& divisor) {
    return x < 0 ? -((-x - 1) / divisor) - 1 : x / divisor;
}

struct affine_form {
    /// With a 16-bit `size_t`, a few dozen forms must fit in 32 KiB.
    static constexpr int most_symbols = sizeof(std::size_t) > 2 ? 48 : 16;

    coefficient constant;
    bit_set symbols = 0;  ///< Those with a coefficient other than 0. No other's is read.
    coefficient of[most_symbols]{};

    static constexpr affine_form symbol(int number) {
        affine_form alone{0, one << number};
        return alone.of[number] = 1, alone;
    }

    /// The greatest common divisor of the coefficients and of `start`.
    [[nodiscard]] constexpr coefficient content(coefficient start = 0) const {
        for (bit_set rest = symbols; rest != 0 && !(start == 1); rest &= rest - 1)
            start = common_divisor(of[FOREGONE_DETAIL_LOWEST_BIT(rest)], start);
        return start;
    }

    /// The divisor divides each coefficient. The constant is rounded down.
    constexpr void divide(const coefficient& divisor) {
        if (divisor == 1) return;
        for (bit_set rest = symbols; rest != 0; rest &= rest - 1)
            of[FOREGONE_DETAIL_LOWEST_BIT(rest)] = of[FOREGONE_DETAIL_LOWEST_BIT(rest)] / divisor;
        constant = floor_quotient(constant, divisor);
    }

    /// Whether only the constants may differ.
    [[nodiscard]] constexpr bool is_parallel(const affine_form& other) const {
        bit_set rest = symbols;
        if (rest != other.symbols) return false;
        while (rest != 0 &&
               of[FOREGONE_DETAIL_LOWEST_BIT(rest)] == other.of[FOREGONE_DETAIL_LOWEST_BIT(rest)])
            rest &= rest - 1;
        return rest == 0;
    }

    friend constexpr bool operator==(const affine_form& a, const affine_form& b) {
        return a.is_parallel(b) && a.constant == b.constant;
    }
};

/// Computes with forms, counts the steps, and notes when a number outgrows a coefficient.
struct affine_arithmetic {
    bool fits = true;
    std::int64_t steps = 0;

    /// Two results can be added.
    constexpr coefficient times(const coefficient& a, const coefficient& b) {
        constexpr double limit = 0x1p124L;
        if (++steps; b == 1) return a;
        if (const double size = roughly(a) * roughly(b); size < limit && size > -limit)
            return a * b;
        return fits = false, 1;
    }

    /// `a * x + b * y`.
    constexpr affine_form combine(const coefficient& a, const affine_form& x,
                                  const coefficient& b = 0, const affine_form& y = {}) {
        affine_form z{bounded(times(x.constant, a) + times(y.constant, b))};
        for (bit_set rest = x.symbols | y.symbols; rest != 0; rest &= rest - 1) {
            const int k = FOREGONE_DETAIL_LOWEST_BIT(rest);
            z.of[k] = (y.symbols >> k & 1) == 0   ? times(x.of[k], a)
                      : (x.symbols >> k & 1) == 0 ? times(y.of[k], b)
                                                  : bounded(times(x.of[k], a) + times(y.of[k], b));
            if (!(z.of[k] == 0)) z.symbols |= one << k;
        }
        return z;
    }

private:
    constexpr coefficient bounded(const coefficient& x) { return times(-x, -1); }
};

}  // namespace foregone::detail::solver
