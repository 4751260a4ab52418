/// An exact value as the type of its column.
#pragma once

#include "../../solver/expressions/exact.hpp"
#include "../../solver/kernel/mistake.hpp"
#include "../../support/numbers.hpp"

namespace foregone::detail {

/// Whether one division in `Real` gives the nearest value.
template <std::floating_point Real>
constexpr bool divides_exactly(const solver::ratio<std::int64_t>& value) {
    constexpr int digits = std::numeric_limits<Real>::digits;
    return digits >= 62 ||
           ((value.top < 0 ? -value.top : value.top) | value.bottom) >> (digits % 64) == 0;
}

/// The quotient is taken to 63 or 64 bits, of which the last says whether more follow. Converting
/// that rounds as the exact value would.
template <std::floating_point Real>
constexpr Real nearest(const solver::ratio<wide>& value, solver::fault& flaw) {
    int shift = 63 - value.top.bits() + value.bottom.bits();
    wide rest = value.top.shifted(shift > 0 ? shift : 0);
    const wide quotient = rest.divide(value.bottom.shifted(shift < 0 ? -shift : 0));
    auto result = static_cast<Real>(quotient.magnitude() | (rest.sign() != 0 ? 1U : 0U));
    for (; shift > 0; --shift) result /= 2;
    for (; shift < 0; ++shift) {
        if (result > std::numeric_limits<Real>::max() / 2)
            return flaw = solver::fault::output_too_large, 0;
        result *= 2;
    }
    return value.top.sign() < 0 ? -result : result;
}

template <class Stored, class Number>
constexpr Stored stored_as(Number number, solver::fault& flaw) {
    if (fits<Stored>(number)) return static_cast<Stored>(number);
    return flaw = solver::fault::output_too_large, Stored{};
}

template <class Stored>
constexpr Stored column_value(const solver::ratio<wide>& value, solver::fault& flaw) {
    if (value.bottom.sign() == 0) return flaw = solver::fault::divides_by_zero, Stored{};
    if constexpr (std::floating_point<Stored>) {
        return nearest<Stored>(value, flaw);
    } else {
        wide rest = value.top;
        const wide whole = rest.divide(value.bottom);
        if (rest.sign() != 0) return flaw = solver::fault::output_not_whole, Stored{};
        if (whole.bits() > 64 || whole < std::numeric_limits<std::int64_t>::min())
            return flaw = solver::fault::output_too_large, Stored{};
        return whole.sign() < 0
                   ? stored_as<Stored>(static_cast<std::int64_t>(0 - whole.magnitude()), flaw)
                   : stored_as<Stored>(whole.magnitude(), flaw);
    }
}

template <class Stored>
constexpr Stored column_value(const solver::ratio<std::int64_t>& value, solver::fault& flaw) {
    if (value.bottom != 0) {
        if constexpr (std::floating_point<Stored>) {
            if (divides_exactly<Stored>(value))
                return static_cast<Stored>(value.top) / static_cast<Stored>(value.bottom);
        } else if (value.top % value.bottom == 0) {
            return stored_as<Stored>(value.top / value.bottom, flaw);
        }
    }
    return column_value<Stored>(solver::ratio<wide>{value.top, value.bottom}, flaw);
}

}  // namespace foregone::detail
