/// Between a variable's candidates and the bounds of its term.
#pragma once

#include <cstdint>

#include "../../../support/intrinsics.hpp"
#include "../../kernel/domains.hpp"
#include "../../kernel/events.hpp"
#include "../../kernel/meter.hpp"
#include "bounds.hpp"
#include "network.hpp"
#include "terms.hpp"

namespace foregone::detail::solver {

constexpr double number_at(const auto& m, const auto& s, const term& t, std::int64_t candidate) {
    const std::int64_t code = code_of(m, s, t.left, candidate);
    return t.whole ? static_cast<double>(code) : static_cast<double>(m.reals[t.right + code].value);
}

/// Sets `z` to the bounds of the candidates that are left.
constexpr void read_variable(const auto& m, auto& s, run& r, const term& t, bounds& z) {
    const int variable = t.left;
    const variable_numbers& numbers = m.numbers[variable];
    const std::int64_t first = lowest(s, variable);
    const std::int64_t last = highest(s, variable);
    if (const initial_domain& d = s.domain[variable]; d.step > 0 && numbers.exact) {
        z.low = static_cast<double>(d.first + d.step * first);
        z.high = static_cast<double>(d.first + d.step * last);
        return;
    }
    double low = number_at(m, s, t, numbers.direction < 0 ? last : first);
    double high = number_at(m, s, t, numbers.direction > 0 ? last : first);
    if (numbers.direction == 0) {
        for (std::int64_t c = first + 1; c <= last; ++c)
            if (s.now.end[variable] != 0 ||
                (s.now.bits[variable] >> (c - s.now.low[variable]) & 1) != 0)
                if (const double number = number_at(m, s, t, c); number < low || number > high)
                    (number < low ? low : high) = number;
        r.cost += cost::test * (last - first);
    }
    z.low = numbers.exact ? low : around(low, numbers.slack, t.whole).low;
    z.high = numbers.exact ? high : around(high, numbers.slack, t.whole).high;
    r.cost += cost::bound;
}

/// The first candidate from `from` towards `end` whose number is within `low` to `high`, or one
/// past `end`. In a sorted list it strides over those on the near side, and may stop on the far
/// one.
constexpr std::int64_t first_within(const auto& m, auto& s, run& r, const term& t,
                                    std::int64_t from, std::int64_t end, int way, double low,
                                    double high) {
    const int direction = m.numbers[t.left].direction * way;
    for (std::int64_t stride = 1; (end - from) * way >= 0; r.cost += cost::test) {
        if (stride > (end - from) * way + 1) stride = 1;
        const double number = number_at(m, s, t, from + (stride - 1) * way);
        if ((direction >= 0 && number < low) || (direction <= 0 && number > high)) {
            from += stride * way;
            if (direction != 0) stride *= 2;
        } else if (stride == 1) {
            break;
        } else {
            stride = stride < 4 ? 1 : stride / 4;
        }
    }
    return from;
}

/// Drops candidates whose numbers are outside `z`. Returns whether any are left.
constexpr bool confine_variable(const auto& m, auto& s, run& r, const term& t, const bounds& z) {
    const int variable = t.left;
    const variable_numbers& numbers = m.numbers[variable];
    if (const initial_domain& d = s.domain[variable]; d.step > 0 && numbers.exact)
        return confine(m, s, variable,
                       (static_cast<std::int64_t>(z.low) - d.first + d.step - 1) / d.step,
                       (static_cast<std::int64_t>(z.high) - d.first) / d.step);

    const double low = numbers.exact ? z.low : around(z.low, numbers.slack, false).low;
    const double high = numbers.exact ? z.high : around(z.high, numbers.slack, false).high;
    if (const bit_set bits = s.now.bits[variable];
        numbers.direction == 0 && s.now.end[variable] == 0 && bits != 0) {
        bit_set kept = bits;
        for (bit_set rest = bits; rest != 0; rest &= rest - 1, r.cost += cost::test)
            if (const double number =
                    number_at(m, s, t, s.now.low[variable] + FOREGONE_DETAIL_LOWEST_BIT(rest));
                number < low || number > high)
                kept ^= rest & (0 - rest);
        return kept == bits || keep_only(m, s, variable, kept);
    }
    const std::int64_t last = highest(s, variable);
    const std::int64_t first = first_within(m, s, r, t, lowest(s, variable), last, 1, low, high);
    return confine(m, s, variable, first, first_within(m, s, r, t, last, first, -1, low, high));
}

}  // namespace foregone::detail::solver
