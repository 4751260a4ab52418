/// Between a variable's candidates and the bounds of its term.
#pragma once

#include "network.hpp"

namespace foregone::detail::solver {

/// It reads the domain itself, since a search of a long list calls it the most.
constexpr double number_at(const any_model auto& m, const any_store auto& s, const term& t,
                           std::int64_t candidate) {
    const initial_domain& d = s.domain[t.left];
    const std::int64_t code = d.step == initial_domain::listed ? m.codes[d.first + candidate]
                                                               : s.code(m, t.left, candidate);
    return t.whole ? static_cast<double>(code) : static_cast<double>(m.reals[t.right + code].value);
}

/// Sets `z` to the bounds of the candidates that are left.
constexpr void read_variable(const any_model auto& m, const any_store auto& s, run& r,
                             const term& t, bounds& z) {
    const int v = t.left;
    const variable_numbers& numbers = m.numbers[v];
    const std::int64_t first = s.least(v);
    const std::int64_t last = s.greatest(v);
    if (const initial_domain& d = s.domain[v]; d.step > 0 && numbers.exact) {
        z.low = static_cast<double>(d.first + d.step * first);
        z.high = static_cast<double>(d.first + d.step * last);
        return;
    }
    double low = number_at(m, s, t, numbers.direction < 0 ? last : first);
    double high = number_at(m, s, t, numbers.direction > 0 ? last : first);
    if (numbers.direction == 0) {
        const bit_set holes = s.is_range(v) ? 0 : ~s.mask(v) >> (first - s.mask_base(v)) % 64;
        for (std::int64_t c = first + 1; c <= last; ++c)
            if (holes == 0 || (holes >> (c - first) & 1) == 0)
                if (const double number = number_at(m, s, t, c); number < low || number > high)
                    (number < low ? low : high) = number;
        r.cost += cost::test * (last - first);
    }
    z.low = numbers.exact ? low : around(low, numbers.slack, t.whole).low;
    z.high = numbers.exact ? high : around(high, numbers.slack, t.whole).high;
    r.cost += cost::bound;
}

/// The first candidate from `from` towards `end` whose number is within `z`, or one past `end`. In
/// a sorted list it strides over those on the near side, and may stop on the far one.
constexpr std::int64_t first_within(const any_model auto& m, const any_store auto& s, run& r,
                                    const term& t, std::int64_t from, std::int64_t end, int way,
                                    const bounds& z) {
    const int direction = m.numbers[t.left].direction * way;
    for (std::int64_t stride = 1; (end - from) * way >= 0; r.cost += cost::test) {
        if (stride > (end - from) * way + 1) stride = 1;
        const double number = number_at(m, s, t, from + (stride - 1) * way);
        if ((direction >= 0 && number < z.low) || (direction <= 0 && number > z.high)) {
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
constexpr bool confine_variable(const any_model auto& m, any_store auto& s, run& r, const term& t,
                                const bounds& wanted) {
    const int v = t.left;
    const variable_numbers& numbers = m.numbers[v];
    if (const initial_domain& d = s.domain[v]; d.step > 0 && numbers.exact)
        return confine(m, s, v,
                       (static_cast<std::int64_t>(wanted.low) - d.first + d.step - 1) / d.step,
                       (static_cast<std::int64_t>(wanted.high) - d.first) / d.step);
    bounds z = wanted;
    if (!numbers.exact) {
        z.low = around(z.low, numbers.slack, false).low;
        z.high = around(z.high, numbers.slack, false).high;
    }
    if (const bit_set mask = numbers.direction == 0 ? s.mask(v) : 0; mask != 0) {
        const std::int64_t base = s.mask_base(v);
        bit_set kept = mask;
        for (bit_set rest = mask; rest != 0; rest &= rest - 1, r.cost += cost::test)
            if (const double number = number_at(m, s, t, base + FOREGONE_DETAIL_LOWEST_BIT(rest));
                number < z.low || number > z.high)
                kept ^= rest & (0 - rest);
        return kept == mask || keep_only(m, s, v, kept);
    }
    const std::int64_t last = s.greatest(v);
    const std::int64_t first = first_within(m, s, r, t, s.least(v), last, 1, z);
    return confine(m, s, v, first, first_within(m, s, r, t, last, first, -1, z));
}

}  // namespace foregone::detail::solver
