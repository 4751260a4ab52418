/// A linear sum of any length. Its bounds are exact while its terms are whole and below 2^52.
#pragma once

#include "network.hpp"

namespace foregone::detail::solver {

struct linear_sum {
    double low;
    double high;
    double margin;  ///< How far rounding may have moved either.
    bool known;

    constexpr linear_sum(const bounds* at, const operand* o, int count, bool whole)
        : low{0}, high{0}, margin{0}, known{true} {
        double size = 0;
        double a = 0;
        double b = 0;
        for (const operand* const end = o + count; o != end && (known = at[o->term].known); ++o)
            a = static_cast<double>(o->factor) *
                (o->factor > 0 ? at[o->term].low : at[o->term].high),
            b = static_cast<double>(o->factor) *
                (o->factor > 0 ? at[o->term].high : at[o->term].low),
            low += a, high += b, size += b > -a ? b : -a;
        // Each product and each partial sum is off by at most a unit in the last place of `size`.
        if (!whole || size >= exact_limit) margin = size * (2 * count + 2) / exact_limit;
    }
};

constexpr bool bound_total(const term_view& list, const bounds* at, run& r, const term& t,
                           bounds& z) {
    const compound& c = list.compounds[t.left];
    const linear_sum all{at, list.operands + c.first, c.count, t.whole};
    r.cost += cost::test * c.count;
    z.low = all.low, z.high = all.high;
    if (all.margin == 0) return all.known;
    z.low = below(all.low - all.margin), z.high = above(all.high + all.margin);
    if (t.whole) z.low = rounded_up(z.low), z.high = rounded_down(z.high);
    return all.known;
}

/// An addend can go as far above its least as the sum's bound is above the least of all.
template <int Terms>
constexpr bool solve_total(const any_model auto& m, run& r, term_bounds<Terms>& now, const term& t,
                           const bounds& z) {
    const compound& c = m.compounds[t.left];
    const operand* o = m.operands + c.first;
    const operand* const end = o + c.count;
    r.cost += 2 * cost::test * c.count;
    if (!z.known) {
        for (; o != end; ++o) insist_on(m, now, o->term, z.cause);
        return true;
    }
    const linear_sum all{now.at, o, c.count, t.whole};
    const double rise = z.high - all.low + 2 * all.margin;
    const double fall = all.high - z.low + 2 * all.margin;
    if (rise < 0 || fall < 0) return false;
    for (const double room = smaller * (rise < fall ? rise : fall); o != end; ++o) {
        bounds& x = now.at[o->term];
        const auto weight = static_cast<double>(o->factor > 0 ? o->factor : -o->factor);
        if ((x.high - x.low) * weight > room &&
            !tighten(now, m.terms[o->term], x,
                     below(x.high - above((o->factor > 0 ? fall : rise) / weight)),
                     above(x.low + above((o->factor > 0 ? rise : fall) / weight)), z.cause))
            return false;
    }
    return true;
}

}  // namespace foregone::detail::solver
