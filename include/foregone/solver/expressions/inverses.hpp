/// Each operation solved for an operand: the bounds that `x` must have, given the result `z` and
/// the other operand `y`. `x` comes in with its present bounds. The caller allows for rounding, and
/// keeps only what is narrower.
///
/// Each returns how many turns its loops took.
#pragma once

#include "images.hpp"

namespace foregone::detail::solver::inverse {

using function = int (*)(bounds& x, const bounds& z, const bounds& y);

/// How far one step looks for a divisor from each end. A turn costs a hundredth of a node, so this
/// is always the cheaper way; the limit keeps a node well within one evaluation.
inline constexpr int longest_scan = 2048;

constexpr int addend(bounds& x, const bounds& z, const bounds& y) {
    x.low = z.low - y.high;
    x.high = z.high - y.low;
    return 0;
}

constexpr int minuend(bounds& x, const bounds& z, const bounds& y) {
    x.low = z.low + y.low;
    x.high = z.high + y.high;
    return 0;
}

constexpr int subtrahend(bounds& x, const bounds& z, const bounds& y) {
    x.low = y.low - z.high;
    x.high = y.high - z.low;
    return 0;
}

/// For positive integers: moves each end in to a number that has a multiple within `z`.
constexpr int whole_factor(bounds& x, const bounds& z, const bounds& y) {
    const auto least = static_cast<std::int64_t>(z.low);
    const auto most = static_cast<std::int64_t>(z.high);
    std::int64_t low = (least - 1) / static_cast<std::int64_t>(y.high) + 1;
    std::int64_t high = most / static_cast<std::int64_t>(y.low);
    if (const auto own = static_cast<std::int64_t>(x.low); own > low) low = own;
    if (const auto own = static_cast<std::int64_t>(x.high); own < high) high = own;
    int up = 0;
    int down = 0;
    for (; low <= high && most % low > most - least && up != longest_scan; ++up)
        low = (least - 1) / (most / low) + 1;
    for (; low < high && most % high > most - least && down != longest_scan; ++down)
        high = most / (most / high + 1);
    x.low = static_cast<double>(low);
    x.high = static_cast<double>(high);
    return up + down;
}

constexpr int factor(bounds& x, const bounds& z, const bounds& y) {
    if (y.low > 0 || y.high < 0) {
        if (y.whole && x.whole && y.low < y.high && y.low > 0 && x.low > 0 && z.low > 0 &&
            z.high < exact_limit && y.high < exact_limit && x.high < exact_limit && z.whole)
            return whole_factor(x, z, y);
        image::quotient(x, z, y);
    } else if ((z.low > 0 || z.high < 0) && (y.low == 0) != (y.high == 0)) {
        // Neither factor is 0. A whole one is then at least 1 from it, and any other as near as it
        // likes, which leaves the far end of `x` open.
        const double far = y.low == 0 ? y.high : y.low;
        if (y.whole) {
            image::quotient(x, z, {far > 0 ? 1 : far, far > 0 ? far : -1, 0, true, true});
        } else {
            const double nearest = (z.low > 0 ? z.low : z.high) / far;
            (nearest > 0 ? x.low : x.high) = nearest;
        }
    }
    return 0;
}

/// For a square, whose operand is a magnitude. Newton's steps come down to a root and never pass
/// it, so each is an upper bound, and the square over it a lower one.
constexpr int root(bounds& x, const bounds& z, const bounds& /*y*/) {
    // Enough to halve any 64-bit number down to its root, and then to converge.
    constexpr int most_steps = 72;
    constexpr double rounding = 1 + 0x1p-48L;
    int turns = 0;
    const auto above_root = [&turns, high = x.high](double square) {
        double guess = high;
        for (int step = 0; step != most_steps && square / guess * rounding < guess; ++step, ++turns)
            guess = (guess + square / guess) / 2;
        return guess * rounding;
    };
    if (x.low < 0 || x.high < 1 / exact_limit || x.high > exact_limit * exact_limit) return 0;
    if (z.low > x.low * x.low && z.low < x.high * x.high)
        x.low = z.low / above_root(z.low) / rounding;
    if (z.high < x.high * x.high) x.high = above_root(z.high > 0 ? z.high : 0);
    return turns;
}

constexpr int dividend(bounds& x, const bounds& z, const bounds& y) {
    return image::product(x, z, y), 0;
}

/// The least denominator from `least` that may have a fraction within `low` to `high`, which are
/// positive. If that has none, the least numerator is the same problem for the reciprocals, as in
/// Euclid's algorithm. Rounding only widens the interval, so no denominator is missed.
constexpr double least_denominator(double low, double high, double least, int& turns) {
    // Euclid's algorithm takes fewer on any two numbers of 32 bits.
    constexpr int most_turns = 48;
    const double whole = rounded_down(low);
    if (low == whole || high >= whole + 1 || least >= exact_limit || ++turns == most_turns)
        return least;
    low = below(low - whole);
    high = above(high - whole);
    const double top = rounded_up(below(low * least));
    if (top <= above(high * least) || low < 1 / exact_limit) return least;
    const double found =
        rounded_up(below(least_denominator(below(1 / high), above(1 / low), top, turns) / high));
    return found > least ? found : least;
}

/// A fraction of two integers in a thin interval has few denominators.
constexpr int divisor(bounds& x, const bounds& z, const bounds& y) {
    // A turn takes as long as this many of a scan.
    constexpr int turn_weight = 16;
    const double before = x.low;
    const int scanned = factor(x, y, z);
    if (!x.whole || !y.whole || y.low == y.high || before < 1 || z.low <= 0 || x.low >= x.high ||
        (z.high - z.low) * x.low >= 1)
        return scanned;
    int turns = 0;
    x.low =
        least_denominator(z.low, z.high, x.low > before ? rounded_up(below(x.low)) : before, turns);
    return scanned + turn_weight * turns;
}

/// Moves each end in to a number whose remainder is within `z`.
constexpr int remainder_dividend(bounds& x, const bounds& z, const bounds& y) {
    if (z.low > 0 && x.low < z.low) x.low = z.low;
    if (z.high < 0 && x.high > z.high) x.high = z.high;
    if (y.low != y.high || !is_exact(x) || !is_exact(y) || (x.low < 0 && x.high > 0)) return 0;

    // A negative dividend is the mirror image of a positive one.
    const bool mirrored = x.low < 0;
    const auto period = static_cast<std::int64_t>(y.low < 0 ? -y.low : y.low);
    const auto nearest = static_cast<std::int64_t>(mirrored ? -z.high : z.low);
    const std::int64_t least = nearest < 0 ? 0 : nearest;
    const auto most = static_cast<std::int64_t>(mirrored ? -z.low : z.high);
    auto low = static_cast<std::int64_t>(mirrored ? -x.high : x.low);
    auto high = static_cast<std::int64_t>(mirrored ? -x.low : x.high);
    if (const std::int64_t rest = low % period; rest < least || rest > most)
        low += least - rest + (rest > most ? period : 0);
    if (const std::int64_t rest = high % period; rest < least || rest > most)
        high += most - rest - (rest < least ? period : 0);
    x.low = static_cast<double>(mirrored ? -high : low);
    x.high = static_cast<double>(mirrored ? -low : high);
    return 0;
}

/// The same for the divisor, once the dividend is known.
constexpr int remainder_divisor(bounds& x, const bounds& z, const bounds& y) {
    if (y.low != y.high || !is_exact(x) || !is_exact(y)) return 0;
    const auto number = static_cast<std::int64_t>(y.low);
    const auto least = static_cast<std::int64_t>(z.low);
    const auto most = static_cast<std::int64_t>(z.high);
    auto low = static_cast<std::int64_t>(x.low);
    auto high = static_cast<std::int64_t>(x.high);
    int up = 0;
    int down = 0;
    for (; low <= high && (number % low < least || number % low > most) && up != longest_scan; ++up)
        ++low;
    for (; low < high && (number % high < least || number % high > most) && down != longest_scan;
         ++down)
        --high;
    x.low = static_cast<double>(low);
    x.high = static_cast<double>(high);
    return up + down;
}

constexpr int negation(bounds& x, const bounds& z, const bounds& y) {
    return image::negation(x, z, y), 0;
}

constexpr int magnitude(bounds& x, const bounds& z, const bounds& /*y*/) {
    const bool positive = x.low > -z.low;
    x.high = x.high < z.low ? -z.low : z.high;
    x.low = positive ? z.low : -z.high;
    return 0;
}

constexpr int least(bounds& x, const bounds& z, const bounds& y) {
    x.low = z.low;
    if (y.low > z.high) x.high = z.high;
    return 0;
}

constexpr int greatest(bounds& x, const bounds& z, const bounds& y) {
    x.high = z.high;
    if (y.high < z.low) x.low = z.low;
    return 0;
}

constexpr int floor(bounds& x, const bounds& z, const bounds& /*y*/) {
    x.low = z.low;
    x.high = z.high + 1;
    return 0;
}

constexpr int ceiling(bounds& x, const bounds& z, const bounds& /*y*/) {
    x.low = z.low - 1;
    x.high = z.high;
    return 0;
}

constexpr int opposite(bounds& x, const bounds& z, const bounds& y) {
    return image::opposite(x, z, y), 0;
}

// A comparison is only solved once its result is 0 or 1. Bounds cannot leave an end out, so only
// an integer moves for a strict one.

constexpr int keep_under(bounds& x, const bounds& y, bool strictly) {
    x.high = strictly && x.whole && y.high < exact_limit && y.high > -exact_limit
                 ? rounded_up(y.high) - 1
                 : y.high;
    return 0;
}

constexpr int keep_over(bounds& x, const bounds& y, bool strictly) {
    x.low = strictly && x.whole && y.low < exact_limit && y.low > -exact_limit
                ? rounded_down(y.low) + 1
                : y.low;
    return 0;
}

constexpr int at_most(bounds& x, const bounds& z, const bounds& y) {
    return z.low == 1 ? keep_under(x, y, false) : keep_over(x, y, true);
}

constexpr int at_least(bounds& x, const bounds& z, const bounds& y) {
    return z.low == 1 ? keep_over(x, y, false) : keep_under(x, y, true);
}

constexpr int less(bounds& x, const bounds& z, const bounds& y) {
    return z.low == 1 ? keep_under(x, y, true) : keep_over(x, y, false);
}

constexpr int greater(bounds& x, const bounds& z, const bounds& y) {
    return z.low == 1 ? keep_over(x, y, true) : keep_under(x, y, false);
}

constexpr int keep_equal(bounds& x, const bounds& y, bool equal) {
    if (equal) return x.low = y.low, x.high = y.high, 0;
    if (y.low != y.high) return 0;
    if (x.low == y.low) return keep_over(x, y, true);
    return x.high == y.low ? keep_under(x, y, true) : 0;
}

constexpr int equal(bounds& x, const bounds& z, const bounds& y) {
    return keep_equal(x, y, z.low == 1);
}

constexpr int unequal(bounds& x, const bounds& z, const bounds& y) {
    return keep_equal(x, y, z.low != 1);
}

}  // namespace foregone::detail::solver::inverse
