/// Makes a term bind: it then constrains the terms that it is made of.
#pragma once

#include "bounds.hpp"
#include "terms.hpp"

namespace foregone::detail::solver {

/// Narrows term `t` to `low` and `high`, for the part in `cause`. Returns whether a value is left.
constexpr bool tighten(auto& now, const term& t, bounds& x, double low, double high, int cause) {
    if (x.whole) {
        if (low > x.low) low = rounded_up(low);
        if (high < x.high) high = rounded_down(high);
    }
    if (low <= x.low && high >= x.high) return true;
    // The bounds of a decimal are wider than its value, but it has no operands to narrow.
    if (t.op == operation::constant) return low <= x.high && high >= x.low;
    if (low > x.low) x.low = low;
    if (high < x.high) x.high = high;
    x.cause = cause;
    now.binding |= t.block;
    now.unsolved |= t.block;
    now.stale |= t.users;
    return x.low <= x.high;
}

/// Term `i` must have a value, for the part in `cause`.
constexpr void insist_on(const auto& m, auto& now, int i, int cause) {
    if (bounds& x = now.at[i]; !x.known && x.cause == 0) {
        x.cause = cause;
        now.binding |= m.terms[i].block;
        now.unsolved |= m.terms[i].block;
    }
}

}  // namespace foregone::detail::solver
