/// For each operation, the bounds of its result `z` from those of its operands `x` and `y`. Each
/// returns false if the result may be undefined. The caller allows for rounding.
///
/// A condition is 0 or 1.
#pragma once

#include "bounds.hpp"

namespace foregone::detail::solver::image {

using function = bool (*)(bounds& z, const bounds& x, const bounds& y);

constexpr bool spanning(bounds& z, double a, double b, double c, double d) {
    const double low = a < b ? a : b;
    const double high = a < b ? b : a;
    z.low = c < d ? (c < low ? c : low) : (d < low ? d : low);
    z.high = c < d ? (d > high ? d : high) : (c > high ? c : high);
    return true;
}

constexpr bool sum(bounds& z, const bounds& x, const bounds& y) {
    z.low = x.low + y.low;
    z.high = x.high + y.high;
    return true;
}

constexpr bool difference(bounds& z, const bounds& x, const bounds& y) {
    z.low = x.low - y.high;
    z.high = x.high - y.low;
    return true;
}

constexpr bool product(bounds& z, const bounds& x, const bounds& y) {
    if (x.low < 0 || y.low < 0)
        return spanning(z, x.low * y.low, x.low * y.high, x.high * y.low, x.high * y.high);
    z.low = x.low * y.low;
    z.high = x.high * y.high;
    return true;
}

constexpr bool quotient(bounds& z, const bounds& x, const bounds& y) {
    if (x.low < 0 || y.low <= 0)
        return (y.low > 0 || y.high < 0) &&
               spanning(z, x.low / y.low, x.low / y.high, x.high / y.low, x.high / y.high);
    z.low = x.low / y.high;
    z.high = x.high / y.low;
    return true;
}

constexpr bool remainder(bounds& z, const bounds& x, const bounds& y) {
    if (y.low <= 0 && y.high >= 0) return false;
    const double least = y.low > 0 ? y.low : -y.high;
    const double most = y.low > 0 ? y.high : -y.low;
    if (x.low > -least && x.high < least) return z.low = x.low, z.high = x.high, true;
    constexpr double convertible = 0x1p63L;
    if (least == most && x.low > -convertible && x.high < convertible && is_exact(y) &&
        (x.low >= 0 || x.high <= 0)) {
        const auto period = static_cast<std::int64_t>(most);
        const auto low = static_cast<std::int64_t>(x.low);
        const auto high = static_cast<std::int64_t>(x.high);
        if (low / period == high / period) {
            z.low = static_cast<double>(low % period);
            z.high = static_cast<double>(high % period);
            return true;
        }
    }
    z.low = x.low >= 0 ? 0 : x.low > 1 - most ? x.low : 1 - most;
    z.high = x.high <= 0 ? 0 : x.high < most - 1 ? x.high : most - 1;
    return true;
}

constexpr bool negation(bounds& z, const bounds& x, const bounds& /*y*/) {
    z.low = -x.high;
    z.high = -x.low;
    return true;
}

constexpr bool magnitude(bounds& z, const bounds& x, const bounds& /*y*/) {
    z.low = x.low > 0 ? x.low : x.high < 0 ? -x.high : 0;
    z.high = x.high > -x.low ? x.high : -x.low;
    return true;
}

constexpr bool least(bounds& z, const bounds& x, const bounds& y) {
    z.low = x.low < y.low ? x.low : y.low;
    z.high = x.high < y.high ? x.high : y.high;
    return true;
}

constexpr bool greatest(bounds& z, const bounds& x, const bounds& y) {
    z.low = x.low > y.low ? x.low : y.low;
    z.high = x.high > y.high ? x.high : y.high;
    return true;
}

constexpr bool floor(bounds& z, const bounds& x, const bounds& /*y*/) {
    z.low = rounded_down(x.low);
    z.high = rounded_down(x.high);
    return true;
}

constexpr bool ceiling(bounds& z, const bounds& x, const bounds& /*y*/) {
    z.low = rounded_up(x.low);
    z.high = rounded_up(x.high);
    return true;
}

constexpr bool opposite(bounds& z, const bounds& x, const bounds& /*y*/) {
    z.low = 1 - x.high;
    z.high = 1 - x.low;
    return true;
}

constexpr bool at_most(bounds& z, const bounds& x, const bounds& y) {
    z.low = x.high <= y.low ? 1 : 0;
    z.high = x.low <= y.high ? 1 : 0;
    return true;
}

constexpr bool less(bounds& z, const bounds& x, const bounds& y) {
    z.low = x.high < y.low ? 1 : 0;
    z.high = x.low < y.high ? 1 : 0;
    return true;
}

constexpr bool equal(bounds& z, const bounds& x, const bounds& y) {
    z.low = x.high <= y.low && x.low >= y.high ? 1 : 0;
    z.high = x.low <= y.high && x.high >= y.low ? 1 : 0;
    return true;
}

constexpr bool unequal(bounds& z, const bounds& x, const bounds& y) {
    z.low = x.low > y.high || x.high < y.low ? 1 : 0;
    z.high = x.high > y.low || x.low < y.high ? 1 : 0;
    return true;
}

}  // namespace foregone::detail::solver::image
