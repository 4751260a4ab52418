/// A range of doubles that is sure to hold an exact value, and how it is rounded.
///
/// Every end is 0 or has a magnitude from `tiny` to about `huge`, so no product or quotient of two
/// ends overflows or underflows. A value that may lie beyond has bounds that are not `known`.
#pragma once

#include <cstdint>
#include <limits>

namespace foregone::detail::solver {

static_assert(std::numeric_limits<double>::digits == 53,
              "foregone: formulas need a 64-bit double. Use lambdas on this target.");

// Each has an L, since -fsingle-precision-constant would make it a float.
inline constexpr double huge = 0x1p500L;
inline constexpr double tiny = 0x1p-500L;
/// Whole numbers below this are exact, and so are their sums.
inline constexpr double exact_limit = 0x1p52L;
/// One operation is off by at most half a unit in the last place. These move a result by four.
inline constexpr double smaller = 1 - 0x1p-50L;
inline constexpr double larger = 1 + 0x1p-50L;

/// For a quotient of two wide integers, each of which is rounded up to 17 times on its way here.
inline constexpr double rough_slack = 0x1p-47L;

struct bounds {
    double low;
    double high;
    /// 0, or 1 more than the part that has made these narrower than the operands' bounds imply.
    /// Such a term is binding: it still constrains the variables under it.
    int cause;
    bool known;  ///< False while the value may be undefined, or beyond `huge`.
    bool whole;
};

/// Below and above any value that rounds to `x`.
constexpr double below(double x) {
    return x > 2 * tiny ? x * smaller : x >= 0 ? 0 : x < -tiny ? x * larger : -2 * tiny;
}

constexpr double above(double x) {
    return x > tiny ? x * larger : x > 0 ? 2 * tiny : x < -2 * tiny ? x * smaller : 0;
}

constexpr double rounded_down(double x) {
    if (x >= exact_limit || x <= -exact_limit) return x;
    const auto cut = static_cast<double>(static_cast<std::int64_t>(x));
    return cut > x ? cut - 1 : cut;
}

constexpr double rounded_up(double x) {
    if (x >= exact_limit || x <= -exact_limit) return x;
    const auto cut = static_cast<double>(static_cast<std::int64_t>(x));
    return cut < x ? cut + 1 : cut;
}

/// Whether these bound a whole number, and can be taken for integers.
constexpr bool is_exact(const bounds& b) {
    return b.whole && b.low > -exact_limit && b.high < exact_limit;
}

/// Bounds for a value that is within `slack` times its size of `roughly`.
constexpr bounds around(double roughly, double slack, bool whole) {
    if (whole && roughly > -exact_limit && roughly < exact_limit)
        return {roughly, roughly, 0, true, true};
    const double margin = (roughly < 0 ? -roughly : roughly) * slack;
    return {below(roughly - margin), above(roughly + margin), 0, roughly < huge && roughly > -huge,
            whole};
}

}  // namespace foregone::detail::solver
