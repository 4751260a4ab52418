/// Between a slot's candidates and the bounds of its term.
#pragma once

#include <cstdint>

#include "../../support/intrinsics.hpp"
#include "../candidates.hpp"
#include "../outline.hpp"
#include "../work.hpp"
#include "bounds.hpp"
#include "terms.hpp"

namespace foregone::detail::solver {

/// The numbers of one slot's domain.
struct slot_numbers {
    int direction;  ///< 1 if they never fall, -1 if they never rise, and otherwise 0.
    bool exact;     ///< They are integers within `exact_limit`.
    double slack;   ///< How far, for its size, a decimal can be from its floating-point number.
};

constexpr double number_at(const auto& m, const auto& s, const term& t, std::int64_t candidate) {
    const std::int64_t code = code_of(m, s, t.left, candidate);
    return t.whole ? static_cast<double>(code) : m.formulas.reals[t.right + code].value;
}

/// Sets `z` to the bounds of the candidates that are left.
constexpr void read_variable(const auto& m, auto& s, const term& t, bounds& z) {
    const int slot = t.left;
    const slot_numbers& numbers = m.formulas.numbers[slot];
    const std::int64_t first = lowest(s, slot);
    const std::int64_t last = highest(s, slot);
    z.known = true;
    if (const slot_domain& d = s.domain[slot]; d.step > 0 && numbers.exact) {
        z.low = static_cast<double>(d.first + d.step * first);
        z.high = static_cast<double>(d.first + d.step * last);
        return;
    }
    double low = number_at(m, s, t, numbers.direction < 0 ? last : first);
    double high = number_at(m, s, t, numbers.direction > 0 ? last : first);
    if (numbers.direction == 0) {
        for (std::int64_t c = first + 1; c <= last; ++c)
            if (s.wide[slot] || (s.now.open[slot] >> c & 1) != 0)
                if (const double number = number_at(m, s, t, c); number < low || number > high)
                    (number < low ? low : high) = number;
        s.work += last - first;
    }
    z.low = numbers.exact ? low : around(low, numbers.slack, t.whole).low;
    z.high = numbers.exact ? high : around(high, numbers.slack, t.whole).high;
    s.work += work::bound;
}

/// The first candidate from `from` towards `end` whose number is within `low` to `high`, or one
/// past `end`. In a sorted list it strides over those on the near side, and may stop on the far
/// one.
constexpr std::int64_t first_within(const auto& m, auto& s, const term& t, std::int64_t from,
                                    std::int64_t end, int way, double low, double high) {
    const int direction = m.formulas.numbers[t.left].direction * way;
    for (std::int64_t stride = 1; (end - from) * way >= 0; s.work += work::test) {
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
constexpr bool confine_variable(const auto& m, auto& s, const term& t, const bounds& z) {
    const int slot = t.left;
    const slot_numbers& numbers = m.formulas.numbers[slot];
    if (const slot_domain& d = s.domain[slot]; d.step > 0 && numbers.exact)
        return confine(m, s, slot,
                       (static_cast<std::int64_t>(z.low) - d.first + d.step - 1) / d.step,
                       (static_cast<std::int64_t>(z.high) - d.first) / d.step);

    const double low = numbers.exact ? z.low : around(z.low, numbers.slack, false).low;
    const double high = numbers.exact ? z.high : around(z.high, numbers.slack, false).high;
    if (const bit_set open = s.now.open[slot];
        numbers.direction == 0 && !s.wide[slot] && open != 0) {
        bit_set kept = open;
        for (bit_set rest = open; rest != 0; rest &= rest - 1, s.work += work::test)
            if (const double number = number_at(m, s, t, FOREGONE_DETAIL_LOWEST_BIT(rest));
                number < low || number > high)
                kept ^= rest & (0 - rest);
        return kept == open || shrink(m, s, slot, kept);
    }
    const std::int64_t last = highest(s, slot);
    const std::int64_t first = first_within(m, s, t, lowest(s, slot), last, 1, low, high);
    return confine(m, s, slot, first, first_within(m, s, t, last, first, -1, low, high));
}

}  // namespace foregone::detail::solver
